- name: Kendo
  type: skill
  icon: paper/katana
  folder: Skills
  area: primary
  helps: both
  description: Footwork, timing and one clean cut.

- name: Occult Lore
  type: skill
  icon: paper/spell-book
  folder: Skills
  area: primary
  helps: defence
  description: Rites, wards and who first wrote them down.

- name: Ghost Lore
  type: skill
  icon: paper/ghost
  folder: Skills
  area: secondary
  description: Why the dead stay, and what lets them go.

- name: Vampire Stories
  type: skill
  icon: paper/fangs
  folder: Skills
  area: secondary
  description: Mostly fiction, and useful more often than it should be.

- name: Dating
  type: skill
  icon: paper/broken-heart
  folder: Skills
  area: void
  description: Saying the right thing to someone who is alive.

- name: Driving
  type: skill
  icon: paper/steering-wheel
  folder: Skills
  area: void
  description: Anything with more than two wheels.

- name: Standing Firm
  type: skill
  icon: paper/brick-wall
  folder: Skills
  area: primary
  helps: defence
  description: Getting between the harm and the person, and staying there.

- name: Archery
  type: skill
  icon: paper/bow-arrow
  folder: Skills
  area: primary
  helps: attack
  description: One breath in, half a breath out.

- name: Bedside Manner
  type: skill
  icon: paper/hospital
  folder: Skills
  area: primary
  description: Telling someone the worst, so that they can bear to hear it.

- name: Patter
  type: skill
  icon: paper/talk
  folder: Skills
  area: primary
  description: Talking until the door is open and nobody recalls agreeing.

- name: Interrogation
  type: skill
  icon: paper/desk-lamp
  folder: Skills
  area: primary
  helps: attack
  description: Asking once, and then waiting.

- name: Spear Drill
  type: skill
  icon: paper/spears
  folder: Skills
  area: primary
  helps: both
  description: Holding a line with people who will not step back.

- name: Stalking
  type: skill
  icon: paper/shadow-follower
  folder: Skills
  area: primary
  helps: attack
  description: Always the same distance behind.

- name: Haunting
  type: skill
  icon: paper/spectre
  folder: Skills
  area: primary
  helps: attack
  description: Cold spots, stopped clocks and the one stair that creaks.

- name: First Aid
  type: skill
  icon: paper/first-aid-kit
  folder: Skills
  area: secondary
  description: Keeping the living out of the casework.

- name: Cooking
  type: skill
  icon: paper/cooking-pot
  folder: Skills
  area: secondary
  description: Many of the dead want only to smell it once more.

- name: Back Streets
  type: skill
  icon: paper/modern-city
  folder: Skills
  area: secondary
  description: Every short cut, and what happened in it.

- name: Funeral Rites
  type: skill
  icon: paper/incense
  folder: Skills
  area: secondary
  description: What to burn, what to pour and when to stop speaking.

- name: Railways
  type: skill
  icon: paper/railway
  folder: Skills
  area: secondary
  description: Timetables, signals and the stations that are no longer on the map.

- name: Society Law
  type: skill
  icon: paper/scroll-unfurled
  folder: Skills
  area: secondary
  description: Nine hundred rules, and the precedent for breaking each.

- name: Lying
  type: skill
  icon: paper/duality-mask
  folder: Skills
  area: void
  description: The ears go red before the sentence is over.

- name: Small Talk
  type: skill
  icon: paper/chat-bubble
  folder: Skills
  area: void
  description: The weather, apparently, is a subject.

- name: Computers
  type: skill
  icon: paper/laptop
  folder: Skills
  area: void
  description: It was working until you touched it.

- name: Keeping Quiet
  type: skill
  icon: paper/silence
  folder: Skills
  area: void
  description: Some silences simply ask to be filled.
