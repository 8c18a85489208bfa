- name: Agent Marlowe
  type: agent
  icon: dossier/spy
  prototypeToken: { disposition: 1 }
  description: Twenty years with the Company, and still files every report on time.
  team: [Cinder Hound, Hush Moth, Sunskip]
  items: [Field Dressing]

- name: Agent Vesper
  type: agent
  icon: dossier/woman-elf-face
  description: Left the Company with a full team and a drawer of other people's files.
  team: [Rain Widow, Tripwire, Grudge Beetle]
  items: [Field Dressing]

- name: Agent Okoro
  type: agent
  icon: dossier/megaphone
  prototypeToken: { disposition: 1 }
  description: Came to the Company to organise its staff, and turned out to have a gift for strong feelings.
  notes: Soften a target with @[Small Hours], clear a lane with @[Puddle Jumper], and send @[Picket Bull] down it.
  team: [Picket Bull, Puddle Jumper, Small Hours]
  items: [Red Tape, Sweet Tea]

- name: Agent Quill
  type: agent
  icon: dossier/spectacles
  prototypeToken: { disposition: 1 }
  description: Eleven years in Records. Has read about every kind of fieldwork, and brought sandwiches.
  notes: "@[Last Bell] earns the Moves, @[Sore Loser] does the harm, and @[Second Cup] keeps them both standing."
  team: [Second Cup, Last Bell, Sore Loser]
  items: [Final Notice, Mood Compass]

- name: Agent Thorne
  type: agent
  icon: dossier/hooded-figure
  description: Collects debts for a rival firm, and has never been known to round down.
  notes: "@[Old Furnace] holds the middle, @[Open Tab] keeps itself topped up, and @[Old Chorus] mends the rest."
  team: [Old Furnace, Open Tab, Long Corridor, Old Chorus, Night Light, Hiccup]
  items: [Final Notice]

- name: Agent Lull
  type: agent
  icon: dossier/domino-mask
  description: Runs a rest home from which nobody has asked to go home.
  notes: "@[Cellar Door] pulls a foe to @[Harbour Whale], while @[Brown Envelope] strikes from the back."
  team: [Harbour Whale, Cellar Door, Soapbox, Brown Envelope, Missing Stair, Dial Tone]
  items: [Field Dressing]

- name: Agent Gala
  type: agent
  icon: dossier/top-hat
  description: Throws the parties at which the Company's staff get better offers.
  notes: Spread out before @[Brass Parade] plays, and keep @[Big Sister] beside it.
  team: [Brass Parade, Paper Chain, Big Sister, Kettle Imp, Dust Sheet, Odd Glove]
  items: [Sweet Tea]
