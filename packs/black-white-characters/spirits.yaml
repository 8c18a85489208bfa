- name: The Lantern Widow
  type: spirit
  icon: ink/paper-lantern
  folder: Antagonists/Psychopomps
  antagonist: true
  kind: psychopomp
  gender: Female
  qualities: { offensive: 2, defensive: 1, enduring: 2, constructive: 1, perceptive: 3, seductive: 3, consuming: 2 }
  description: She waits on the last platform with a paper lantern, and offers to walk you home.
  notes: She missed her own crossing while she waited for her husband. Every spirit that she recruits is asked whether it has seen him.
  tactics: She draws one agent aside with @[Lure], and turns @[Talons] on anyone who would move her from her post.
  items: [Lure, Talons, Scent of Guilt, Whispered Presence, Devour White Energy]

- name: The Ticket Inspector
  type: spirit
  icon: ink/ticket
  folder: Antagonists/Psychopomps
  antagonist: true
  kind: psychopomp
  qualities: { offensive: 2, defensive: 3, enduring: 2, constructive: 1, perceptive: 3, seductive: 1, consuming: 1 }
  description: He works his way down the carriage with a brass punch. Nobody has ever had the right ticket.
  notes: He cannot bring himself to break a by-law, if one is quoted at him with confidence.
  tactics: He uses @[Scent of Guilt], names what he finds, and offers to forget it for a fare of one White. In a fight he uses @[Talons], and leaves by @[Ghostly Mobility] once Wounded.
  items: [Interrogation, Railways, Scent of Guilt, Talons, Ghostly Mobility, Devour White Energy]

- name: The Lifeguard
  type: spirit
  icon: ink/whistle
  folder: Antagonists/Psychopomps
  antagonist: true
  kind: psychopomp
  qualities: { offensive: 3, defensive: 1, enduring: 3, constructive: 2, perceptive: 1, seductive: 2, consuming: 2 }
  description: Wet footprints circle the drained municipal baths, and a whistle blows at closing time.
  notes: He lost one swimmer, and now lets nobody leave the water.
  tactics: His @[Breath Weapon] is a lungful of the deep end. He will drop everything to save a person who is really drowning.
  items: [Stalking, First Aid, Breath Weapon, Track, Lure, Devour White Energy]

- name: The Late Commuter
  type: spirit
  icon: slate/briefcase
  folder: Antagonists/Spirits
  antagonist: true
  kind: ordinary
  energy: { white: 1, black: 3, triangles: 0, scratched: 0, slots: 4 }
  qualities: { offensive: 2, defensive: 1, enduring: 2, constructive: 1, perceptive: 1, seductive: 0, consuming: 0 }
  description: A grey raincoat, running for a door that closed years ago.
  notes: He moves on if someone tells him, and means it, that the meeting went well without him.
  tactics: He shoves whoever stands in his way, and there is usually a crowd of him.
  items: [Haunting]

- name: The Signalman
  type: spirit
  icon: slate/old-lantern
  folder: Antagonists/Spirits
  antagonist: true
  kind: ordinary
  gender: Male
  qualities: { offensive: 0, defensive: 2, enduring: 3, constructive: 3, perceptive: 2, seductive: 1, consuming: 0 }
  description: An old man in a bricked-up signal box, holding a lever that is joined to nothing.
  notes: He died at his post on the night of a landslip, holding the signal at danger, and believes that the train will come through if he lets go. His wife is @[The Lantern Widow]. He has been four hundred metres from her for sixty years.
  tactics: He never attacks. He goes Full Defensive, and keeps both hands on the lever.
  items: [Standing Firm, Railways, Unposted Letter]

- name: The Tenant in 4B
  type: spirit
  icon: slate/door
  folder: Antagonists/Spirits
  antagonist: true
  kind: ordinary
  gender: Female
  energy: { white: 2, black: 2, triangles: 0, scratched: 0, slots: 4 }
  qualities: { offensive: 2, defensive: 2, enduring: 3, constructive: 0, perceptive: 2, seductive: 1, consuming: 0 }
  description: The flat has been let nine times in two years. The furniture always goes back to where it was.
  notes: Her cat outlived her and nobody has told her who took it in. It is downstairs, and fat.
  tactics: She throws crockery, but only the new tenants' own.
  items: [Haunting, Cooking]
