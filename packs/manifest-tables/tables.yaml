- name: Manifest Hooks
  type: table
  icon: dossier/briefcase
  description: The next order from the Company.
  results:
    - A crate in Basement Nine has been found open, and neatly swept out.
    - Nobody in one block of flats has lost their temper for a year. Find out where it is all going.
    - A football ground is still cheering, three days after the match.
    - An Agent has missed two reports. Her team has come back to the office without her.
    - A rival firm is buying up the dread from dentists' waiting rooms, by the van load.
    - A village has asked the Company to leave its Manifestation alone. It has been elected to something.
    - An examination hall must be cleared by nine, when four hundred candidates will refill it.
    - Someone is making Manifestations to order, and the newest has an Agent's face.

- name: Manifest Places
  type: table
  icon: dossier/suitcase
  description: Where the feeling has pooled, and what it does to a fight.
  results:
    - A closed funfair. The roundabout carries whoever stands on it two squares each round.
    - A complaints office. The queue barriers make one long lane, a square wide.
    - A maternity ward at night. Any burst wakes everyone.
    - A motorway footbridge, three squares wide, with a long drop for anything that is pushed.
    - A library's stacks, on rails. An Agent's action rolls one shelf across an aisle.
    - A house that was left in the middle of dinner. Every room has one door.
    - A theatre on the last night of its run. The stage has a trapdoor, and the stalls are full of Delight.
    - An airport's arrivals hall, with a moving walkway down the middle and no cover at all.

- name: Manifest Complications
  type: table
  icon: dossier/megaphone
  description: For a case that is going too smoothly.
  results:
    - The person whom it came from is here, and wants it back.
    - It is two feelings, not one. At half its LP, change its Type.
    - An auditor from the Company is coming along, and will need everything explained.
    - Another firm's Agent has a contract for the same creature, dated yesterday.
    - The public has not been cleared. Put three bystanders where the bursts would go.
    - It is the only thing holding the building up. The fight must end by round 4.
    - One of the team's own Manifestations knows it, and starts the fight Frozen.
    - "The order was a mistake: the address is next door, and that one has heard everything."
