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
  notes: "@[Old Furnace] holds the middle, and @[Open Tab] keeps itself topped up. The small ones go first."
  team: [Old Furnace, Open Tab, Soapbox, Kettle Imp, Brown Envelope, Odd Glove]
  items: [Final Notice]

- name: Agent Lull
  type: agent
  icon: dossier/domino-mask
  description: Runs a rest home from which nobody has asked to go home.
  notes: "@[Cellar Door] pulls a foe to @[Harbour Whale], and @[Big Sister] stands beside whoever is weakest."
  team: [Harbour Whale, Cellar Door, Big Sister, Missing Stair, Dial Tone, Hiccup]
  items: [Field Dressing]

- name: Agent Gala
  type: agent
  icon: dossier/top-hat
  description: Throws the parties at which the Company's staff get better offers.
  notes: Spread out before @[Brass Parade] plays, and keep @[Old Chorus] at the back.
  team: [Brass Parade, Old Chorus, Paper Chain, Night Light, Long Corridor, Dust Sheet]
  items: [Sweet Tea]
