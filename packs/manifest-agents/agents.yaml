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
