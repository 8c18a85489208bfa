- name: Lost Property
  type: adventure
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
  scenes:
    - name: Saltgate Ferry Terminal
      width: 18
      height: 12
      background: maps/ferry-terminal.svg
      obstacles:
        - { label: Ticket office, x: 0, y: 0, width: 3, height: 2 }
        - { label: Bench, x: 2, y: 10, width: 3, height: 1 }
        - { label: North partition, x: 7, y: 0, width: 1, height: 4 }
        - { label: South partition, x: 7, y: 8, width: 1, height: 4 }
        - { label: Umbrella racks, x: 10, y: 2, width: 3, height: 1 }
        - { label: Suitcase shelves, x: 10, y: 9, width: 3, height: 1 }
        - { label: Trunks, x: 11, y: 5, width: 1, height: 2 }
        - { label: Clerk's desk, x: 15, y: 0, width: 3, height: 1 }
        - { label: Open water, x: 17, y: 4, width: 1, height: 5 }
      tokens:
        - { name: Agent Marlowe, x: 0, y: 3, friendly: true }
        - { name: Cinder Hound, x: 2, y: 3, friendly: true }
        - { name: Hush Moth, x: 1, y: 3, friendly: true }
        - { name: Sunskip, x: 2, y: 4, friendly: true }
        - { name: Agent Okoro, x: 0, y: 6, friendly: true }
        - { name: Picket Bull, x: 2, y: 6, friendly: true }
        - { name: Puddle Jumper, x: 2, y: 5, friendly: true }
        - { name: Small Hours, x: 1, y: 6, friendly: true }
        - { name: Agent Quill, x: 0, y: 8, friendly: true }
        - { name: Second Cup, x: 2, y: 7, friendly: true }
        - { name: Last Bell, x: 1, y: 8, friendly: true }
        - { name: Sore Loser, x: 2, y: 8, friendly: true }
        - { name: Kettle Imp, x: 5, y: 5, friendly: false }
        - { name: Missing Stair, x: 6, y: 8, friendly: false }
        - { name: Dust Sheet, x: 5, y: 2, friendly: false }
        - { name: Agent Vesper, x: 15, y: 2, friendly: false, hidden: true }
        - { name: Rain Widow, x: 13, y: 3, friendly: false, hidden: true }
        - { name: Tripwire, x: 14, y: 1, friendly: false, hidden: true }
        - { name: Grudge Beetle, x: 12, y: 4, friendly: false, hidden: true }
        - { name: Harbour Whale, x: 15, y: 6, friendly: false, hidden: true }
        - { name: Long Corridor, x: 14, y: 8, friendly: false, hidden: true }
        - { name: Old Furnace, x: 12, y: 7, friendly: false, hidden: true }
