- name: Cinder Hound
  type: manifestation
  icon: anger/wolf-head
  folder: Anger
  emotion: anger
  tier: 3
  bond: 3
  description: A slammed door, given teeth.
  items: [Ember Bite, Flare Up]

- name: Grudge Beetle
  type: manifestation
  icon: anger/scarab-beetle
  folder: Anger
  emotion: anger
  tier: 1
  bond: 3
  description: It has not forgotten, and it is in no hurry.
  items: [Ember Bite, Bristle]

- name: Hush Moth
  type: manifestation
  icon: fear/butterfly
  folder: Fear
  emotion: fear
  tier: 2
  bond: 3
  description: The held breath at the top of the stairs.
  items: [Cold Stare, Thick Skin]

- name: Tripwire
  type: manifestation
  icon: fear/hanging-spider
  folder: Fear
  emotion: fear
  tier: 3
  bond: 2
  description: It has thought of everything that could go wrong, and stretched it across the hall.
  items: [Cold Stare, Bristle]

- name: Sunskip
  type: manifestation
  icon: delight/rabbit
  folder: Delight
  emotion: delight
  tier: 3
  bond: 2
  description: The first warm day of the year, at a run.
  items: [Tumble, Good Cheer]

- name: Rain Widow
  type: manifestation
  icon: grief/heron
  folder: Grief
  emotion: grief
  tier: 4
  bond: 2
  description: It stands in the shallows of every empty room.
  items: [Undertow, Thick Skin]

- name: Kettle Imp
  type: manifestation
  icon: anger/imp
  folder: Anger
  emotion: anger
  tier: 1
  bond: 4
  description: Forty minutes in a queue, with a lid on.
  notes: Run it into a crowd, well away from its friends.
  items: [Boil Over, Scalding]

- name: Sore Loser
  type: manifestation
  icon: anger/rooster
  folder: Anger
  emotion: anger
  tier: 2
  bond: 5
  description: It wants best of three, and then best of five.
  notes: Leave one foe Seething, then gamble on the next.
  items: [Cutting Remark, Short Fuse]

- name: Picket Bull
  type: manifestation
  icon: anger/bull
  folder: Anger
  emotion: anger
  tier: 4
  bond: 2
  description: The anger of many people, all facing the same way.
  notes: It has no reach, so give it the Moves.
  items: [Head Down, Last Straw]

- name: Old Furnace
  type: manifestation
  icon: anger/furnace
  folder: Anger
  emotion: anger
  tier: 5
  bond: 3
  description: A family quarrel, kept alight for three generations.
  notes: Park it in a doorway. Freeze it and it can only glare.
  items: [And Another Thing, Scalding]

- name: Small Hours
  type: manifestation
  icon: fear/bat
  folder: Fear
  emotion: fear
  tier: 2
  bond: 3
  description: It weighs nothing, and sits on your chest.
  notes: Make a target Hollow before the heavy hitters act.
  items: [Three in the Morning, Creeping Doubt]

- name: Missing Stair
  type: manifestation
  icon: fear/stairs
  folder: Fear
  emotion: fear
  tier: 2
  bond: 2
  description: The step that is not there, in the dark, with your arms full.
  notes: It pushes attackers away, so that they must spend Moves to try again.
  items: [Jump Scare, Flinch]

- name: Brown Envelope
  type: manifestation
  icon: fear/raven
  folder: Fear
  emotion: fear
  tier: 4
  bond: 1
  description: It has been on the mat since Tuesday.
  notes: It strikes from ten spaces, and falls to one good hit.
  items: [Bad News, Long Shadow]

- name: Long Corridor
  type: manifestation
  icon: fear/centipede
  folder: Fear
  emotion: fear
  tier: 5
  bond: 2
  description: It has a door for every leg, and yours is the last.
  notes: Pin the close fighters where they can reach nothing.
  items: [Lights Out, Rooted to the Spot]

- name: Hiccup
  type: manifestation
  icon: delight/frog
  folder: Delight
  emotion: delight
  tier: 1
  bond: 3
  description: A laugh that got loose at a funeral.
  notes: Spend it on making the strongest foe Giddy.
  items: [Fit of Giggles, Catching Laugh]

- name: Puddle Jumper
  type: manifestation
  icon: delight/duck
  folder: Delight
  emotion: delight
  tier: 4
  bond: 2
  description: Yellow boots, with nobody in them to be told off.
  notes: Its splash breaks up a line. Mind who is standing near.
  items: [Big Splash, In Tune]

- name: Last Bell
  type: manifestation
  icon: delight/ringing-bell
  folder: Delight
  emotion: delight
  tier: 4
  bond: 2
  description: The end of term, all at once.
  notes: It buys Moves for slower friends. Keep it behind them.
  items: [Out of the Gates, Conga Line]

- name: Brass Parade
  type: manifestation
  icon: delight/elephant
  folder: Delight
  emotion: delight
  tier: 4
  bond: 3
  description: You hear it three streets off, and your feet have already turned.
  notes: Its burst is five spaces across, so it marches alone.
  items: [Fanfare, Thick Skin]

- name: Old Chorus
  type: manifestation
  icon: delight/sparrow
  folder: Delight
  emotion: delight
  tier: 3
  bond: 5
  description: Everyone who ever sang in that kitchen.
  notes: Gather the team round it, and keep foes out of the song.
  items: [Fit of Giggles, Sing Along]

- name: Odd Glove
  type: manifestation
  icon: grief/gloves
  folder: Grief
  emotion: grief
  tier: 1
  bond: 1
  description: It waves from the railings, in case the other one comes by.
  notes: Anything will fell it, and it is worth more as a guide than as a fighter.
  items: [Where You Left It, Guilt Trip]

- name: Dust Sheet
  type: manifestation
  icon: grief/ghost
  folder: Grief
  emotion: grief
  tier: 3
  bond: 2
  description: It keeps the shape of whatever used to be there.
  notes: It clears a space, then picks on whoever comes back.
  items: [Empty Chair, Leave Me Be]

- name: Dial Tone
  type: manifestation
  icon: grief/rotary-phone
  folder: Grief
  emotion: grief
  tier: 4
  bond: 1
  description: A number that you still know by heart.
  notes: Steady damage, and it leaves a careless attacker Frozen.
  items: [Dull Ache, Cold Shoulder]

- name: Second Cup
  type: manifestation
  icon: grief/coffee-cup
  folder: Grief
  emotion: grief
  tier: 2
  bond: 2
  description: Poured out of habit, every morning, and left to go cold.
  notes: Keep it behind whoever is taking the blows.
  items: [Dull Ache, A Good Cry]

- name: Harbour Whale
  type: manifestation
  icon: grief/sperm-whale
  folder: Grief
  emotion: grief
  tier: 5
  bond: 4
  description: Every goodbye ever said on one quay, come up for air.
  notes: It rains on groups and rolls on stragglers. Delight is caustic to it.
  items: [Dead Weight, Long Rain]

- name: Open Tab
  type: manifestation
  icon: anger/leeching-worm
  folder: Anger
  emotion: anger
  tier: 3
  bond: 3
  description: Every favour that was never returned, with interest.
  notes: It mends itself as it bites, so finish it in one turn, and from a distance.
  items: [Settle Up, Last Word]

- name: Soapbox
  type: manifestation
  icon: anger/public-speaker
  folder: Anger
  emotion: anger
  tier: 3
  bond: 3
  description: It has a few brief remarks.
  notes: It works itself up at close quarters, and talks down a whole corridor.
  items: [Tirade, Winding Up]

- name: Cellar Door
  type: manifestation
  icon: fear/wooden-door
  folder: Fear
  emotion: fear
  tier: 3
  bond: 2
  description: You did not leave it open.
  notes: It drags a foe in among its friends.
  items: [Just a Peek, Wet Blanket]

- name: Night Light
  type: manifestation
  icon: fear/candle-light
  folder: Fear
  emotion: fear
  tier: 2
  bond: 3
  description: As frightened as you are, and staying up all the same.
  notes: It shields itself as it fights, and others when it can spare the action.
  items: [Brave Face, Tucked In]

- name: Paper Chain
  type: manifestation
  icon: delight/linked-rings
  folder: Delight
  emotion: delight
  tier: 3
  bond: 2
  description: A whole wet afternoon, and every link somebody's best work.
  notes: It hits two at once, and leaves something behind for a friend.
  items: [Pass It On, Parting Gift]

- name: Big Sister
  type: manifestation
  icon: grief/bear-head
  folder: Grief
  emotion: grief
  tier: 4
  bond: 2
  description: It grew up early, so that somebody else need not.
  notes: Keep it next to whoever can least afford a hit.
  items: [Chin Up, Take the Blame]
