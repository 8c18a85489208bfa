- name: Ishi
  type: soulAgent
  icon: paper/ninja-heroic-stance
  folder: Soul Agents
  age: "17"
  gender: Male
  keyword: Shattering
  qualities: { offensive: 3, defensive: 3, enduring: 1, constructive: 3, perceptive: 1, seductive: 1, consuming: 2 }
  description: A young swordsman of the Society, at ease with the dead and tongue-tied with the living.
  notes: One of the game's own sample characters. His keyword, Origami and gear, and this description, are ours.
  items: [Kendo, Ghost Lore, Dating, Shattering Blade, Folded Gate, Practice Sword]

- name: Kuro
  type: soulAgent
  icon: paper/hoodie
  folder: Soul Agents
  age: Teenager
  keyword: Midnight
  description: A student who has read every book on the occult, and is finding out which of them were right.
  notes: One of the game's own sample characters. The keyword, Origami and gear, and this description, are ours.
  items: [Occult Lore, Vampire Stories, Driving, Midnight Fang, Reading Lantern]

- name: Ruk
  type: soulAgent
  icon: paper/umbrella
  folder: Soul Agents
  age: "24"
  keyword: Sheltering
  qualities: { offensive: 1, defensive: 3, enduring: 3, constructive: 2, perceptive: 2, seductive: 1, consuming: 2 }
  description: A night-shift porter, broad and unhurried, who always takes the side of the pavement nearest the traffic.
  notes: One of the game's own sample characters, of whom it gives only Defensive 3 and a protective Origami. The other Qualities, the age, keyword, Skills and gear, the Origami's names and forms, and this description, are ours.
  items: [Standing Firm, Cooking, Lying, Sheltering Umbrella, Sheltering Tortoise, Flask of Barley Tea]

- name: Noor
  type: soulAgent
  icon: paper/nurse-female
  folder: Soul Agents
  age: "34"
  gender: Female
  keyword: Mending
  qualities: { offensive: 0, defensive: 2, enduring: 3, constructive: 3, perceptive: 3, seductive: 2, consuming: 1 }
  description: A hospice nurse who kept talking to her patients after they died, and one night was answered.
  notes: She has never struck anyone, and means to retire without doing so. There is one patient whom she has not reported, because she would miss him.
  items: [Bedside Manner, First Aid, Computers, Mending Crane, Mending Thread, Funeral Sweets]

- name: Fuyumi
  type: soulAgent
  icon: paper/archer
  folder: Soul Agents
  age: "19"
  gender: Female
  keyword: Winter
  qualities: { offensive: 3, defensive: 2, enduring: 2, constructive: 1, perceptive: 3, seductive: 1, consuming: 2 }
  description: She was under the ice for eleven minutes. Her breath still shows, even in August.
  notes: Someone pushed her back up towards the hole. She looks for that face in every spirit, and it slows her first shot.
  items: [Archery, Funeral Rites, Small Talk, Winter Bow, Winter Owl, Cracked Hand Mirror]

- name: Dario
  type: soulAgent
  icon: paper/card-joker
  folder: Soul Agents
  age: "41"
  gender: Male
  keyword: Gilded
  qualities: { offensive: 1, defensive: 2, enduring: 1, constructive: 2, perceptive: 3, seductive: 3, consuming: 2 }
  description: A fraudulent medium until the evening that it worked. The Society offered him a choice of uniforms, and he took the white one.
  notes: He is paying back everyone whom he cheated, in order. He has reached the letter F.
  items: [Patter, Back Streets, Keeping Quiet, Gilded Fan, Gilded Mask, Lined Overcoat]

- name: Warden Halloran
  type: soulAgent
  icon: ink/gavel
  folder: Antagonists/Society
  antagonist: true
  prototypeToken: { actorLink: true }
  energy: { white: 3, black: 1, triangles: 2, scratched: 1, slots: 4 }
  age: "58"
  gender: Female
  keyword: Verdict
  qualities: { offensive: 3, defensive: 3, enduring: 3, constructive: 2, perceptive: 3, seductive: 2, consuming: 1 }
  description: The Society sends her to look at the colour of your cuffs. Her own are spotless, and she never removes her gloves.
  notes: Under the gloves her hands are grey to the wrist. She will overlook much for anyone who tells her the truth unasked.
  tactics: She gives one warning, then binds the offender with @[Verdict Chain].
  items: [Interrogation, Society Law, Small Talk, Verdict Chain, Lined Overcoat]

- name: Novice Pell
  type: soulAgent
  icon: ink/cowled
  folder: Antagonists/Society
  antagonist: true
  prototypeToken: { actorLink: true }
  energy: { white: 1, black: 3, triangles: 4, scratched: 0, slots: 4 }
  age: "16"
  gender: Male
  keyword: Hungry
  qualities: { offensive: 2, defensive: 1, enduring: 1, constructive: 1, perceptive: 2, seductive: 1, consuming: 2 }
  description: Top of his year, eager to help, and lately wearing a borrowed coat.
  notes: His own coat has gone the colour of slate. He can still be talked home.
  tactics: He spends Black on every roll that matters, and one more triangle will scratch a slot.
  items: [Society Law, Lying, Hungry Box]

- name: Capitana Valdemora
  type: soulAgent
  icon: blood/cavalry
  folder: Antagonists/Reconquista
  antagonist: true
  prototypeToken: { actorLink: true }
  faction: reconquista
  age: "46"
  gender: Female
  keyword: Ember
  qualities: { offensive: 3, defensive: 3, enduring: 2, constructive: 2, perceptive: 2, seductive: 2, consuming: 1 }
  description: "An officer of the exiles, in a black coat fading at the hem. She counts everything: exits, rations, the dead."
  notes: She would sooner destroy ten harmless spirits than miss one Psychopomp. She keeps a bargain to the letter.
  tactics: She leads with @[Ember Lance], and withdraws when a second @[Reconquista Lancer] falls.
  items: [Spear Drill, Funeral Rites, Lying, Ember Lance, Ember Rampart, Duelling Sabre]

- name: Reconquista Lancer
  type: soulAgent
  icon: blood/pikeman
  folder: Antagonists/Reconquista
  antagonist: true
  faction: reconquista
  keyword: Ember
  qualities: { offensive: 2, defensive: 2, enduring: 2, constructive: 1, perceptive: 1, seductive: 0, consuming: 0 }
  description: One of a file of black coats, all in step.
  notes: Lancers come in threes.
  tactics: Two go Full Defensive while the third attacks. One who is Wounded falls back, and one left alone surrenders.
  items: [Spear Drill, Ember Lance]

- name: Brother Anselmo
  type: soulAgent
  icon: blood/monk-face
  folder: Antagonists/Reconquista
  antagonist: true
  prototypeToken: { actorLink: true }
  faction: reconquista
  energy: { white: 3, black: 1, triangles: 1, scratched: 0, slots: 4 }
  age: "79"
  gender: Male
  keyword: Ember
  qualities: { offensive: 1, defensive: 2, enduring: 3, constructive: 3, perceptive: 3, seductive: 2, consuming: 1 }
  description: An old quartermaster whose habit has bleached almost white. He carries a very thick book.
  notes: The book names every spirit that his order destroyed, as far as he has been able to learn. He will betray any plan that would add a page.
  tactics: He shelters whoever is losing behind @[Ember Rampart], on either side.
  items: [Funeral Rites, Bedside Manner, Computers, Ember Rampart, Bone Folder]

- name: Doctor Aschen
  type: soulAgent
  icon: blood/plague-doctor-profile
  folder: Antagonists/Geistesser
  antagonist: true
  prototypeToken: { actorLink: true }
  faction: geistesser
  energy: { white: 0, black: 8, triangles: 0, scratched: 0, slots: 8 }
  origami: { unfurled: famineNapkin0000, uses: 1 }
  age: "60"
  gender: Male
  keyword: Famine
  qualities: { offensive: 5, defensive: 4, enduring: 4, constructive: 1, perceptive: 2, seductive: 3, consuming: 5 }
  description: A courteous man in a charcoal suit, who sometimes finishes a sentence in another voice.
  notes: He has eaten two hundred spirits and is no longer sure which childhood was his.
  tactics: He defends every round behind Famine Napkin, with 2 Black against a blow that has Energy in it. He attacks with @[Breath Weapon], and keeps @[Famine Jaws] for the Widow. Each Black that he spends is a level that he loses, so he flees at 1. Wounds alone do not move him. Calling one of his meals by name costs him his next offensive action.
  items:
    - Interrogation
    - Ghost Lore
    - Occult Lore
    - Keeping Quiet
    - name: Famine Napkin
      type: origami
      id: famineNapkin0000
      icon: paper/cape
      quality: defensive
      description: A square of paper at his collar, on which nothing leaves a mark.
    - Famine Jaws
    - Breath Weapon
    - Talons
    - Devour White Energy
    - Silver Spoon

- name: The Thin Girl
  type: soulAgent
  icon: blood/hood
  folder: Antagonists/Geistesser
  antagonist: true
  prototypeToken: { actorLink: true }
  faction: geistesser
  age: "20"
  gender: Female
  keyword: Hungry
  qualities: { offensive: 2, defensive: 2, enduring: 1, constructive: 0, perceptive: 3, seductive: 1, consuming: 3 }
  description: She is at the back of every funeral in the district, in a coat that used to be white.
  notes: She ate her first spirit to save her partner, who then reported her.
  tactics: She follows Soul Agents with @[Track] and takes what they have weakened. She fights only when cornered.
  items: [Stalking, Back Streets, Small Talk, Hungry Box, Track, Whispered Presence, Talons]
