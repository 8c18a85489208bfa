- name: The Night of Bitter Water
  type: adventure
  id: VrWcsoOoCCvBJQtP
  icon: jade/big-wave
  description: A storm is coming, the great dyke is leaking, and the only plan of its floodgate is in pawn. One evening of Black Swan, for two to four Heroes, in a city of our own invention.
  cast: [Yaretzi, Tochtli, Citlali, Mazatl]

- name: The Night of Bitter Water
  type: journal
  id: l0Fp9B1EWlyr5TiH
  pages:
    - name: Before you start
      text: |
        Give each player ownership of one Hero: right-click it in the Actors tab and choose **Configure Ownership**. @[Yaretzi] climbs and steals, @[Tochtli] knows the lake, @[Citlali] reads and persuades, and @[Mazatl] lifts. Activate the scene @[Heron Stair]. It is a picture of the lake to play in front of, and needs no tokens.

        Read the quoted passages aloud. The speech bubble beside a roll link passes it to the players in chat. For each roll, the player picks a Skill that fits, or rolls Unskilled. Each Hero has 3 luck for the whole night: say so, and say that the hardest roll comes last. Whoever rolls a black swan tells the legend that it becomes.

        **The handouts.** To show one, click its link and choose **Show Players** at the top of its window. Each is a journal of its own, so the other stays hidden.

        **The city.** Heron Stair, its people and its story are our invention, and are no part of Itza. It stands in a lake that a long dyke divides. On one side is sweet water, and the gardens that feed forty thousand people. On the other is salt.

        **The trouble.** A storm is piling the salt water against the dyke. The builders left a floodgate, to spill such water into an empty marsh, but it has not been needed for eighty years and nobody remembers where it is.

        **The Water.** Press **Party** in the Actors tab for this counter, which the players can see too. Failures raise it, and it sets the last roll. @[The Night of Bitter Water/The chances] says how hard that is.
    - name: 1. Salt in the gardens
      text: |
        > It is the hour when the market packs up. Old Nenetl, who has tended the dyke since before you were born, has sent for the few people who still return her greeting. She dips a cup in the canal between the bean rows and holds it out. It tastes of tears. In the east, the sky is the colour of black maize.

        @[Nenetl] waits while they drink. Ask each player who in these gardens once fed their Hero for nothing. Then let each [[/swan 14]]{read the signs}, in the water, the sky, the stonework or the calendar.

        - **Anyone succeeds:** the storm will peak before dawn, and the dyke will not hold. A total of 24 or more also finds the worst leak in time to plug it: ignore the first rise in the Water.
        - **All fail:** they learn the same when a length of the bank slides away. Raise the Water by 1.

        > "There is a gate," says Nenetl. "My grandmother painted it in the Book of the Dyke. And I pawned the book, the winter that my son was ill, to Iztatl the salt merchant."

        She still has @[Handout: The pledge]{the pledge}. The council has already heard her, and has promised to discuss it in twenty days.
    - name: 2. The salt merchant's feast
      text: |
        > Iztatl's house is white from step to roof, and tonight it is full of drums and turkey in chilli sauce. His daughter is to be married. Through the door you can see the book, spread open along a wall, where the guests can admire how much it must have cost.

        @[Iztatl] is vain, but no villain. Let the players choose a way, or invent one at 18.

        - **Over the roof:** [[/swan 14]]{cross from the granary}, then [[/swan against 2]]{lift the book} under the eye of @[The Steward]{the steward}.
        - **Through the door:** [[/swan against 2]]{persuade Iztatl} that saving the city would make a fine wedding gift.
        - **By wager:** @[The Bridegroom]{the bridegroom} fancies himself at the ball game. [[/swan against 1]]{Play him for it} in the courtyard.

        **Success,** or a tie, wins the book. If it was won openly, @[The Bride]{the bride} presses a @[Hummingbird Plume] on them: its boon is a favour of 2, for one roll. **On a failure** they are shown the street, and an hour passes before the bride slips out with the book under her cloak. Her mother was a gardener. Raise the Water by 1.

        Now someone must [[/swan 18 hidden]]{read the Book of the Dyke}. Show them @[Handout: The Book of the Dyke]{the page}. Any total shows the gate, beneath the stone otter at the dyke's far end. Success also explains a small picture of a woman setting down a fish: the gate has a keeper, who expects good manners.
    - name: 3. Across the lake
      text: |
        > The rain arrives like thrown gravel. Beyond the last garden there is no shore, no sky and no city, only the next wave. Then lightning shows you a roof going by, with a family on it.

        One Hero must [[/swan against 3]]{steer through the storm}. Each of the others may first [[/swan 14]]{bail, paddle or call the waves}, and each success gives the steerer a modifier of +2.

        - **Success or a tie:** they reach the dyke with everything aboard.
        - **Failure:** they reach it swimming. Each Hero loses one piece of gear, of the player's choice. Raise the Water by 1.

        The family are @[The Reed Cutters]{reed cutters}, five of them and a dog. Stopping for them raises the Water by 1, unless a Hero can [[/swan 18]]{get a rope to them in passing}. Left alone, they will run aground by morning, cold and alive, but the Heroes cannot know that. If they are rescued, they come along, and every Hero regains 1 luck.
    - name: 4. The keeper
      text: |
        > The stone otter is as big as a house, and there is a stair between its paws. At the bottom, in the dry, lies a second otter, just as big, and not stone. Its whiskers are white. It is asleep against a great cedar beam. One eye opens. "Eighty years," it says, "and nobody has brought so much as a minnow."

        @[The Keeper]{The keeper} made a bargain with the builders: it would keep the gate free of silt, and the city would visit once a year with a fish and the news. It has kept its half. It will not fight, and cannot be shifted.

        Let the Heroes [[/swan 18]]{make amends}. If they understood the picture, or offer food or something that they value, it is [[/swan 10]]{much easier}. Either way, ask each player for one piece of the city's news.

        - **Success:** it rolls aside, and offers its shoulder. That is a favour of 1 for every Hero, on the first heave at the gate.
        - **Failure:** it moves, but only after listing all eighty missed visits. Raise the Water by 1.
    - name: 5. The gate
      text: |
        > The beam lifts a slab as tall as three men. The ropes rotted long ago. Water is coming through the wall in threads, and each thread sings a different note.

        First, one Hero may [[/swan 18]]{splice new ropes or dive to clear the groove}. Another who has a fitting Skill may help, which gives a boon. Success lowers the Water by 1.

        Then it takes all of them. Ask each player how their Hero helps: Mazatl may get under the beam, Yaretzi run out along it, Tochtli work the canoe as a float, and Citlali call the builders' count from the book. Each rolls that Skill, and the gate opens if at least half succeed. If the reed cutters came, each player enters a **Modifier** of +3 in their roll, and the keeper's help goes under **A god's favour**. The chances in your own window count neither. Remind them of luck and boons.

        | The Water | Three Heroes | Two or four |
        | --- | --- | --- |
        | 0 or 1 | [[/swan 30 group]]{Heave} | [[/swan 34 group]]{Heave} |
        | 2 or 3 | [[/swan 34 group]]{Heave} | [[/swan 38 group]]{Heave} |
        | 4 or more | [[/swan 38 group]]{Heave} | [[/swan 42 group]]{Heave} |

        An even party has the higher number, since exactly half of it is enough.

        On a failure the slab rises a hand's breadth and sticks, and the eastern gardens drown. They may heave once more, with the reed cutters and whatever luck they have left, but the keeper is spent.
    - name: Morning
      text: |
        **If the gate opened,** read:

        > The lake lets out its breath. All night the bitter water pours away into the marsh, and at sunrise the marsh is pink with birds. Nenetl dips her cup between the bean rows, drinks, and says nothing at all. She fills it again and passes it to you.

        If it took two tries, there will be a thin year, and Iztatl surprises everyone by opening his storehouse.

        **If it stayed shut,** the dyke breaks at dawn. The keeper swims the Heroes home ahead of the wave, in time to get everyone on to the roofs. The gardens will need three years of rain, and someone must go over the mountains to ask for seed.

        Either way, ask who will take the fish next year, and what news they hope to bring. For another evening, roll on the **Black Swan Tables** in the compendiums.
    - name: The chances
      text: |
        How often the gate opens, at the first heave or the second. These are exact odds, for ready-made Heroes who each roll their best Skill.

        | Evening | Two players | Three | Four |
        | --- | --- | --- | --- |
        | A middling evening | 73% | 69% | 65% |
        | With the Water at 0 or 1 | 87% | 89% | 85% |
        | With the Water at 4 or more | 57% | 46% | 42% |
        | With 2 luck each | 97% | 97% | 98% |
        | With no luck left | 26% | 16% | 8% |

        After **a middling evening** the Water is at 2 or 3. Each Hero has 1 luck left and no boon that fits, the keeper lends its shoulder, and the reed cutters have come along. Each of the other rows changes one thing. Luck matters more than the Water does, so tempt the players to spend it early.

- name: "Handout: The pledge"
  type: journal
  # Showing a journal shows all its pages, so each handout has its own. Their ids sort after that of the journal
  # above, which the welcome opens.
  id: zHandoutsHeronSt
  pages:
    - name: The pledge
      img: systems/triptych/maps/handout-pledge.svg
      caption: "Iztatl's tally: one book, old, taken against three loads of salt and forty cacao beans."

- name: "Handout: The Book of the Dyke"
  type: journal
  id: zHandoutsHeronS2
  pages:
    - name: The Book of the Dyke
      img: systems/triptych/maps/handout-book.svg
      caption: Footprints lead along the dyke to a stone otter, with a gate beneath it. A woman is setting down a fish.

- name: Heron Stair
  type: scene
  width: 1800
  height: 1100
  img: systems/triptych/maps/heron-stair.svg
  grid: { type: 0 }
  backgroundColor: "#10262b"

- name: The Water
  type: counter
  max: 6
  steps: [{ at: 2, label: Over the bean rows }, { at: 4, label: At the doorsteps }]

- name: Nenetl
  type: hero
  icon: obsidian/wood-stick
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: The last tender of the dyke
  description: She walks its whole length every morning, and tastes the water at each end.
  notes: She has told nobody until tonight that she pawned the book. Her son got well.
  items:
    - { name: Stonework, type: skill, rank: 3 }
    - { name: Garden Craft, type: skill, rank: 2 }

- name: Iztatl
  type: hero
  icon: obsidian/salt-shaker
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: A salt merchant, and the father of the bride
  description: He wears white, so that people will remember what he sells.
  notes: He cannot read the book. He would give almost anything to be thanked in public.
  items:
    - { name: Haggling, type: skill, rank: 2 }

- name: The Steward
  type: hero
  icon: obsidian/key
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: The eyes of Iztatl's house
  description: He has counted the guests, the cups and the turkeys, and is starting again.
  notes: He looks everywhere but up.
  items:
    - { name: Keeping Watch, type: skill, rank: 2 }

- name: The Bride
  type: hero
  icon: obsidian/flower-pot
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: A gardener's daughter in a merchant's house
  description: She has noticed that the water in the wedding jars tastes wrong.
  notes: She will get the book to the Heroes, whatever her father says.
  items:
    - { name: Garden Craft, type: skill, rank: 2 }
    - { name: Fine Speech, type: skill, rank: 1 }

- name: The Bridegroom
  type: hero
  icon: obsidian/soccer-ball
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: A better loser than he is a player
  description: He has brought his hip guards to his own wedding.
  notes: He cannot refuse a wager, and always pays.
  items:
    - { name: Ball Game, type: skill, rank: 1 }

- name: The Reed Cutters
  type: hero
  icon: obsidian/reed
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: Five of a family, and a dog
  description: Their house has come loose, and they are sitting on it.
  notes: They are used to pulling together, and ask only where to take hold.
  items:
    - { name: Bearing Loads, type: skill, rank: 2 }

- name: The Keeper
  type: hero
  icon: obsidian/beaver
  folder: The Night of Bitter Water/People of the lake
  antagonist: true
  prototypeToken: { disposition: 0 }
  concept: An otter as big as a house
  description: Its whiskers are white, and it has kept the gate clear for eighty years.
  notes: It wants a fish and the news, and the news more.
  items:
    - { name: Diving, type: skill, rank: 6 }
    - { name: Bearing Loads, type: skill, rank: 5 }
