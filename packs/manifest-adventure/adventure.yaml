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
        Give each player ownership of one Agent: right-click it in the Actors tab and choose **Configure Ownership**. Its team comes with it. @[Agent Marlowe] has a little of everything, @[Agent Okoro] hits hardest, and @[Agent Quill] keeps a team moving. You play @[Agent Vesper] and the wild Manifestations.

        Activate the scene **Saltgate Ferry Terminal**, where everyone is already placed. The ticket hall is on the left and the lost property store on the right, where everyone is hidden from the players until scene 3. Any ruleset will do. Read the quoted passages aloud. Outside a fight nothing is rolled: what the players say and do decides it.

        - **Two players:** remove the spare Agent and team, and @[Old Furnace].
        - **Four players:** the fourth takes Vesper, who has called the others in for help. Make her tokens and her team's visible and friendly, move them to the ticket hall, and let that player make her case in scene 3, where nobody needs to win her over.

        **The truth.** For ninety years, people said goodbye at Saltgate, and what they felt was handed in with the umbrellas. It has grown into @[Harbour Whale]. The Company wants it crated and shelved. Vesper wants to let it out to sea, but has not noticed that its way lies past every bedroom in the town. Worn down first, it could leave quietly.
    - name: 1. The night watchman
      text: |
        > The order is one line long: clear Saltgate Terminal before the wreckers come. It is raining, but only on the terminal. Under the porch a watchman is weeping steadily into his sandwich. "Don't mind me," he says. "I've never been happier. It's the building."

        Ask each player which of their Manifestations came from a feeling of their own, and on what day.

        Mr Abery, the watchman, has the keys. He says that a woman with a Company badge went in an hour ago, and that something in the store has been turning over in its sleep.

        - **If someone sits with him,** or asks whom he once saw off here, he tells them about his brother, and shows them the staff door. The Agents go first in the next fight.
        - **If they pull rank or hurry him,** he unlocks the main doors, which shriek. The wild Manifestations go first.

        A small grey glove is waving from the railings. It is @[Odd Glove], and it follows anyone who waves back. Keep it off the map, and remember who did.
    - name: 2. The ticket hall
      text: |
        > Every line on the departures board says DELAYED. Something is coming to the boil where the queue used to stand. A dust sheet gets up from a bench that is no longer under it, and turns to look at you.

        Start a combat with the players' Agents, @[Kettle Imp], @[Missing Stair] and @[Dust Sheet]. Type initiative numbers into the tracker, highest for the side that goes first. The wild three share one turn, so the tracker passes over two of them. Play each from its token: a double-click opens its sheet. Nothing in the store stirs yet.

        This fight is for learning, and should be over in two rounds. Show one thing on each player's turn:

        1. Six Moves are shared among the Agent and the whole team.
        2. Target a foe, click an ability, then **Apply**.
        3. Anger is caustic to Fear, Fear to Delight, Delight to Grief, and Grief to Anger. Each foe here is weak to someone.

        The Imp runs at the thickest group. The Stair blocks the gap in the partition. The Sheet keeps three squares off.

        **When the Agents win,** end the combat, which restores their teams, and remove the wild three. Behind the ticket office window is the clerk's ledger. Its last line reads: _One sorrow, large. Not to be kept. Owner will call._ **If they lose,** Vesper drives the three off, and they never see the ledger.
    - name: 3. The woman with the files
      text: |
        > Beyond the partition, shelves of umbrellas run back into the dark. The sea doors are open. Something the size of a bus lies breathing on the slipway, and a woman stands beside it with a folder. "Basement Nine," she says. "That's where they put the big ones. Four hundred crates, and not one ever opened. I used to do the labels."

        Reveal the hidden tokens in the store. Let the players set their teams anywhere in the ticket hall, and then talk. Vesper yields to any **two** of these:

        - The ledger, which shows that the clerk never meant it to be kept either.
        - The danger to the town. Mr Abery is proof of what it does even while asleep.
        - A promise to leave it out of the report.
        - @[Odd Glove], which trusts one of them, and shows it.

        **If she yields,** she stands aside with her team, and returns to help if a player's whole team falls. **If not,** she fights. Tell the players that she is still listening: an Agent may spend an action on a point that has not yet been made.
    - name: 4. High water
      text: |
        > The tide touches the slipway, and the Whale opens an eye. Every suitcase in the room springs its catches. In the corner the old boiler remembers each quarrel that it ever overheard, and the passage to the gangway gets up on a hundred legs.

        Start a new combat: the players' Agents first, then Vesper if she fights, then @[Harbour Whale], @[Long Corridor] and @[Old Furnace], who share one turn.

        - **The Whale** uses @[Long Rain] on any group, and @[Dead Weight] on whatever comes close. It stays within four squares of the water.
        - **The Corridor** freezes close fighters in the gap, where they block their friends.
        - **The Furnace** makes for the gap and hits what is stuck there.
        - **Vesper** keeps @[Grudge Beetle] in front, pushes attackers off the Whale with @[Rain Widow], and turns @[Tripwire] on anything of Delight. She gives up when two of her team have fallen.

        **The tide is full at the end of round 5.** Announce it each round. The Agents win if the Whale falls before then. Once it is at 5 LP or fewer, an Agent standing next to it may instead spend an action to claim it, by naming someone whom they never said goodbye to. Either way, the other wild ones fade.

        If the tide comes first, or every team falls, the Whale leaves at its full size.
    - name: 5. The report
      text: |
        **If it fell or was claimed,** read:

        > The rain stops. On the wet boards lies a whale no longer than your hand, with a luggage label tied to its tail. The crate is in the van. The sea is three steps away.

        The players choose. **Crated,** it earns them a commendation, and Vesper as an enemy. **Released,** it slips out under the town without waking a soul, and they will have to agree on a lie. **Kept,** it joins the team of whoever claimed it: set its Bond to 1.

        **If it got away,** read:

        > It passes under the town like a slow bell. In every street the lights come on, and people sit on the edges of their beds, missing someone. By morning the telephone exchange has failed from the weight of calls. Not all of them go badly.

        Whatever happened, each Agent raises the Tier or Bond of one Manifestation by one. Then go round the table, and have each player dictate one sentence of the report.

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
