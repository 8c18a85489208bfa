- name: Lost Property
  type: adventure
  id: tSgv5oFaLYQwS3c5
  icon: dossier/suitcase
  description: A ferry terminal is to be pulled down on Monday, and ninety years of goodbyes are still inside. One evening of Manifest, for two to four Agents, with a map.
  cast:
    [
      Agent Marlowe,
      Agent Okoro,
      Agent Quill,
      Agent Vesper,
      Kettle Imp,
      Missing Stair,
      Dust Sheet,
      Odd Glove,
      Harbour Whale,
      Long Corridor,
      Old Furnace,
    ]

- name: Lost Property
  type: journal
  id: cZNHfRLR9V5PuHPM
  pages:
    - name: Before you start
      text: |
        Give each player ownership of one Agent: right-click it in the Actors tab and choose **Configure Ownership**. Its team comes with it. @[Agent Marlowe] has a little of everything, @[Agent Okoro] hits hardest, and @[Agent Quill] keeps a team moving. A fourth player takes @[Agent Tamm]. You play @[Agent Vesper] and the wild Manifestations.

        Activate the scene @[Saltgate Ferry Terminal], where everyone is already placed. The ticket hall is on the left and the lost property store on the right, where everyone is hidden from the players until scene 3. With two players, delete the tokens of the spare Agent and team. Tamm's stay hidden until a fight needs them.

        Read the quoted passages aloud. Outside a fight nothing is rolled: what the players say and do decides it. Each fight has a button, which fits it to the number of players and leaves the opposition to the program. Press it, and then begin the combat. To play the opposition yourself, use **Who plays** on the tracker.

        **The handouts.** To show one, click its link and choose **Show Players** at the top of its window. Each is a journal of its own, so the other stays hidden.

        **The counts.** Press **Party** in the Actors tab for two counters: **Vesper's doubts**, which only you see, and **The Tide**, which you raise after each round of the last fight. @[Lost Property/The chances] says how hard the fights are.

        **The truth.** For ninety years, people said goodbye at Saltgate, and what they felt was handed in with the umbrellas. It has grown into @[Harbour Whale]. The Company wants it crated and shelved. Vesper wants to let it out to sea, but has not noticed that its way lies past every bedroom in the town. Worn down first, it could leave quietly.
    - name: 1. The night watchman
      text: |
        > The order is one line long: clear Saltgate Terminal before the wreckers come. It is raining, but only on the terminal. Under the porch a watchman is weeping steadily into his sandwich. "Don't mind me," he says. "I've never been happier. It's the building."

        Show them @[Handout: The order]{the order}. Ask each player which of their Manifestations came from a feeling of their own, and on what day.

        @[Mr Abery], the watchman, has the keys. He says that a woman with a Company badge went in an hour ago, and that something in the store has been turning over in its sleep.

        - **If someone sits with him,** or asks whom he once saw off here, he tells them about his brother, and shows them the staff door. The Agents go first in the next fight.
        - **If they pull rank or hurry him,** he unlocks the main doors, which shriek. The wild Manifestations go first.

        A small grey glove is waving from the railings. It is @[Odd Glove], and it follows anyone who waves back. Keep it off the map, and remember who did.
    - name: 2. The ticket hall
      text: |
        > Every line on the departures board says DELAYED. Something is coming to the boil where the queue used to stand. A dust sheet gets up from a bench that is no longer under it, and turns to look at you.

        - By the staff door: [[/fight scene=Saltgate Ferry Terminal; level=normal; players; Kettle Imp; Missing Stair; Dust Sheet; Stray Umbrella (3+ players); Steamer Trunk (4+ players)]]{The ticket hall, Agents first}
        - By the main doors: [[/fight scene=Saltgate Ferry Terminal; level=normal; Kettle Imp; Missing Stair; Dust Sheet; Stray Umbrella (3+ players); Steamer Trunk (4+ players); players]]{The ticket hall, wild ones first}

        @[Kettle Imp], @[Missing Stair] and @[Dust Sheet] share one turn. A @[Stray Umbrella] joins them against three Agents, and a @[Steamer Trunk] against four. Nothing in the store stirs yet.

        This fight is for learning, and the Agents should win it. Show one thing on each player's turn:

        1. Six Moves are shared among the Agent and the whole team.
        2. Target a foe, click an ability, then **Apply**.
        3. Anger is caustic to Fear, Fear to Delight, Delight to Grief, and Grief to Anger. Each foe here is weak to someone.
        4. An Agent who stands next to a wild one with half its LP or less may press **Capture** on the Agent's sheet. These are of low Tier, and easily caught. One that is caught joins the team for the last fight, though at Bond 1 it has few LP.

        The Imp runs at the thickest group. The Stair blocks the gap in the partition. The Sheet keeps three squares off.

        **When the Agents win,** end the combat, which restores their teams, and delete the wild ones' tokens. Behind the ticket office window is @[Handout: The ledger]{the clerk's ledger}. Its last line reads: _One sorrow, large. Not to be kept. Owner will call._ **If they lose,** Vesper drives them off, and they never see the ledger.
    - name: 3. The woman with the files
      text: |
        > Beyond the partition, shelves of umbrellas run back into the dark. The sea doors are open. Something the size of a bus lies breathing on the slipway, and a woman stands beside it with a folder. "Basement Nine," she says. "That's where they put the big ones. Four hundred crates, and not one ever opened. I used to do the labels."

        Reveal Vesper and the Whale. Let the players draw their teams up along the partition, and then talk. Each of these adds one to **Vesper's doubts**, and at two she yields:

        - The ledger, which shows that the clerk never meant it to be kept either.
        - The danger to the town. Mr Abery is proof of what it does even while asleep.
        - A promise to leave it out of the report.
        - @[Odd Glove], which trusts one of them, and shows it.

        **If she yields,** she stands aside with her team. **If not,** she fights, and some of the wild ones may sleep on. Tell the players that she is still listening: an Agent may spend an action on a point that has not yet been made. Once she yields, take her off the tracker, and wake one of the sleepers in her place.
    - name: 4. High water
      text: |
        > The tide touches the slipway, and the Whale opens an eye. Every suitcase in the room springs its catches. In the corner the old boiler remembers each quarrel that it ever overheard, and the passage to the gangway gets up on a hundred legs.

        - If Vesper stands aside: [[/fight scene=Saltgate Ferry Terminal; level=normal; players; Harbour Whale; Long Corridor; Old Furnace; 2 x Unclaimed Coat (3+ players); Trailing Scarf (3+ players); Unclaimed Coat (4+ players)]]{High water}
        - If she fights: [[/fight scene=Saltgate Ferry Terminal; level=normal; players; Agent Vesper; Harbour Whale; Long Corridor; Old Furnace (3+ players); Unclaimed Coat (3+ players); Trailing Scarf (3+ players); 2 x Unclaimed Coat (4+ players)]]{High water, against Vesper}

        **Before you begin, press Party in the Actors tab, and keep it open. Raise The Tide there by one as each round ends.** Nothing does this for you, so if you lose count, read the round from the tracker. It is full at the end of round 5. The Agents win if everything that opposes them has fallen or been captured by then, since the Whale draws itself up again from whatever is left standing.

        @[Harbour Whale] shares one turn with whatever wakes beside it: @[Long Corridor], @[Old Furnace], a @[Trailing Scarf] and a rail of @[Unclaimed Coat]{Unclaimed Coats}, as far as the number of players calls for them. If you play them yourself:

        - **The Whale** uses @[Long Rain] on any group, and @[Dead Weight] on whatever comes close.
        - **The Corridor** freezes close fighters in the gap, where they block their friends.
        - **The Furnace** makes for the gap and hits what is stuck there.
        - **The Coats and the Scarf** get in the way, while the tide comes in.
        - **Vesper** keeps @[Grudge Beetle] in front, pushes attackers off the Whale with @[Rain Widow], and turns @[Tripwire] on anything of Delight.

        **The Whale can be captured** once it is down to half its LP. At Tier 5 it takes a 6 on one of the Agent's Grief dice. An Agent who names someone whom they never said goodbye to may roll a failed capture again, once, for no action.

        If the tide comes first, or every team falls, the Whale leaves at its full size.
    - name: 5. The report
      text: |
        **If the Agents won,** read:

        > The rain stops. On the wet boards lies a whale no longer than your hand, with a luggage label tied to its tail. The crate is in the van. The sea is three steps away.

        The players choose. **Crated,** it earns them a commendation, and Vesper as an enemy. **Released,** it slips out under the town without waking a soul, and they will have to agree on a lie. **Kept,** it stays on the team of whoever captured it. A Whale that fell is too faint to keep.

        **If it got away,** read:

        > It passes under the town like a slow bell. In every street the lights come on, and people sit on the edges of their beds, missing someone. By morning the telephone exchange has failed from the weight of calls. Not all of them go badly.

        Whatever happened, each Agent raises the Tier or Bond of one Manifestation by one. Then go round the table, and have each player dictate one sentence of the report. For another evening, roll on the **Manifest Tables** in the compendiums.
    - name: The chances
      text: |
        How often the Agents win. Programs played both sides of these fights on this map, with the ready-made Agents and Ruleset 1. They never capture.

        | Fight | Two players | Three | Four |
        | --- | --- | --- | --- |
        | The ticket hall, Agents first | 100% | 100% | 100% |
        | The ticket hall, wild ones first | 100% | 100% | 100% |
        | High water | 83% | 74% | 74% |
        | High water, against Vesper | 41% | 51% | 24% |

        The last fight is measured after **a middling evening**: the Agents have used up their items and captured nothing, and their teams are rested and drawn up along the partition. On such an evening Vesper stands aside.

        Any ruleset can be played, but Ruleset 3 is much harder on three Agents. For an easier night, let the tide take a round longer. For a harder one, set the opposition to Hard under **Who plays**.

- name: "Handout: The order"
  type: journal
  # Showing a journal shows all its pages, so each handout has its own. Their ids sort after that of the journal
  # above, which the welcome opens.
  id: zHandoutsSaltgat
  pages:
    - name: The order
      img: systems/triptych/maps/handout-order.svg
      caption: "The Company's order: Clear Saltgate Terminal before the wreckers come. Anything large is to be crated for Basement Nine."

- name: "Handout: The ledger"
  type: journal
  id: zHandoutsSaltga2
  pages:
    - name: The ledger
      img: systems/triptych/maps/handout-ledger.svg
      caption: "The last line of the clerk's ledger: One sorrow, large. Not to be kept. Owner will call."

- name: The Tide
  type: counter
  max: 5
  steps: [{ at: 3, label: Over the slipway }, { at: 5, label: Full }]

- name: Vesper's doubts
  type: counter
  max: 2
  secret: true
  steps: [{ at: 2, label: She yields }]

- name: Mr Abery
  type: agent
  icon: dossier/flashlight
  prototypeToken: { disposition: 0 }
  description: The night watchman at Saltgate. He has the keys, a sandwich, and no idea why he is crying.
  notes: He is no Agent, and has no team. He saw his brother off from this quay forty years ago, after a quarrel, and did not wave.

- name: Agent Tamm
  type: agent
  icon: dossier/briefcase
  folder: Lost Property/Agent Tamm
  prototypeToken: { disposition: 1 }
  description: On loan from Accounts, and has kept every receipt.
  notes: "@[Cellar Door] pulls a foe in for @[Open Tab] to settle with."
  team: [Open Tab, Cellar Door, Paper Chain]
  items: [Field Dressing]

- name: Stray Umbrella
  type: manifestation
  icon: fear/umbrella
  emotion: fear
  tier: 2
  bond: 3
  description: It was sure that it would rain, and that nobody would come back for it.
  items: [Cold Stare, Flinch]

- name: Steamer Trunk
  type: manifestation
  icon: anger/chest
  emotion: anger
  tier: 3
  bond: 3
  description: Packed in a temper, and sat on until it shut.
  items: [Ember Bite, Thick Skin]

- name: Trailing Scarf
  type: manifestation
  icon: grief/ribbon
  emotion: grief
  tier: 3
  bond: 4
  description: It was waved from the stern until the ferry was out of sight, and then let go.
  items: [Dull Ache, Thick Skin]

- name: Unclaimed Coat
  type: manifestation
  icon: grief/lab-coat
  emotion: grief
  tier: 5
  bond: 4
  description: It still has the shape of someone's shoulders, and a return ticket in its pocket.
  items: [Undertow, Thick Skin]

- name: Saltgate Ferry Terminal
  type: scene
  id: AIZTvCjmQYfrS6G7
  columns: 18
  rows: 12
  img: systems/triptych/maps/ferry-terminal.svg
  obstacles:
    - { label: Ticket office, column: 0, row: 0, columns: 3, rows: 2 }
    - { label: Bench, column: 2, row: 10, columns: 3, rows: 1 }
    - { label: North partition, column: 7, row: 0, columns: 1, rows: 4 }
    - { label: South partition, column: 7, row: 8, columns: 1, rows: 4 }
    - { label: Umbrella racks, column: 10, row: 2, columns: 3, rows: 1 }
    - { label: Suitcase shelves, column: 10, row: 9, columns: 3, rows: 1 }
    - { label: Trunks, column: 11, row: 5, columns: 1, rows: 2 }
    - { label: Clerk's desk, column: 15, row: 0, columns: 3, rows: 1 }
    - { label: Open water, column: 17, row: 4, columns: 1, rows: 5 }
  tokens:
    - { actor: Agent Marlowe, column: 0, row: 3, friendly: true }
    - { actor: Cinder Hound, column: 2, row: 3, friendly: true }
    - { actor: Hush Moth, column: 1, row: 3, friendly: true }
    - { actor: Sunskip, column: 2, row: 4, friendly: true }
    - { actor: Agent Okoro, column: 0, row: 6, friendly: true }
    - { actor: Picket Bull, column: 2, row: 6, friendly: true }
    - { actor: Puddle Jumper, column: 2, row: 5, friendly: true }
    - { actor: Small Hours, column: 1, row: 6, friendly: true }
    - { actor: Agent Quill, column: 0, row: 8, friendly: true }
    - { actor: Second Cup, column: 2, row: 7, friendly: true }
    - { actor: Last Bell, column: 1, row: 8, friendly: true }
    - { actor: Sore Loser, column: 2, row: 8, friendly: true }
    - { actor: Kettle Imp, column: 5, row: 5, friendly: false }
    - { actor: Missing Stair, column: 6, row: 8, friendly: false }
    - { actor: Dust Sheet, column: 5, row: 2, friendly: false }
    - { actor: Agent Vesper, column: 15, row: 2, friendly: false, hidden: true }
    - { actor: Rain Widow, column: 13, row: 3, friendly: false, hidden: true }
    - { actor: Tripwire, column: 14, row: 1, friendly: false, hidden: true }
    - { actor: Grudge Beetle, column: 12, row: 4, friendly: false, hidden: true }
    - { actor: Harbour Whale, column: 15, row: 6, friendly: false, hidden: true }
    - { actor: Long Corridor, column: 14, row: 8, friendly: false, hidden: true }
    - { actor: Old Furnace, column: 12, row: 7, friendly: false, hidden: true }
    - { actor: Unclaimed Coat, column: 13, row: 5, friendly: false, hidden: true }
    - { actor: Unclaimed Coat, column: 15, row: 10, friendly: false, hidden: true }
    - { actor: Unclaimed Coat, column: 16, row: 3, friendly: false, hidden: true }
    - { actor: Trailing Scarf, column: 13, row: 11, friendly: false, hidden: true }
    - { actor: Stray Umbrella, column: 6, row: 0, friendly: false, hidden: true }
    - { actor: Steamer Trunk, column: 6, row: 11, friendly: false, hidden: true }
    - { actor: Agent Tamm, column: 0, row: 9, friendly: true, hidden: true }
    - { actor: Open Tab, column: 2, row: 9, friendly: true, hidden: true }
    - { actor: Cellar Door, column: 1, row: 9, friendly: true, hidden: true }
    - { actor: Paper Chain, column: 1, row: 7, friendly: true, hidden: true }
