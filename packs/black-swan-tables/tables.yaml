- name: Black Swan Hooks
  type: table
  icon: jade/quill-ink
  description: What is asked of the Heroes of Heron Stair.
  results:
    - The keeper of the gate has had its fish and its news, and now has some news of its own.
    - The day-counters have found a day that is in none of the calendars. It is tomorrow.
    - A caravan bringing seed over the mountains has sent back its dog, and nothing else.
    - A rival city offers to settle an old war with one ball game, and has named the players.
    - Every heron has left the lake. The council would like them back before anyone notices.
    - A god has come to collect a debt, and is lodging with the debtor's mother until it is paid.
    - The tribute was counted twice and came to more the second time. It is still growing.
    - A child has been born who remembers where the city's founders buried something.

- name: Black Swan Places
  type: table
  icon: jade/mayan-pyramid
  description: Where the trail leads.
  results:
    - The night market on the water, where forty canoes are tied into one street.
    - An obsidian quarry, in which every wall shows you from a different year.
    - The pink marsh beyond the dyke, and the stilt village that was not there last month.
    - A pass above the snow line, with a shrine that asks a toll of one true story.
    - The House of Books, where the damp is winning.
    - A ball court so old that trees have grown through both rings.
    - The aqueduct, a day's walk long and one foot wide.
    - A cave behind a waterfall, where the rain is kept in jars.

- name: Black Swan Complications
  type: table
  icon: jade/big-wave
  description: For a failed roll, or a scene that has gone quiet.
  results:
    - It works, but a piece of gear goes to the bottom of the lake.
    - Someone saw, and will keep quiet in return for being taken along.
    - Today is an unlucky day for exactly this, and a priest is here to say so.
    - The person whom they need is at a funeral, and is the one in charge of the drums.
    - The ground shakes, briefly. The way back is not where it was.
    - A god offers a favour of 2 on the next roll, and will name the price afterwards.
    - They are mistaken for the famous Heroes of the song, and asked to do it again.
    - What they came for has just been given away, as a present, to someone who loves it.
