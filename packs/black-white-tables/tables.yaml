- name: Black/White Hooks
  type: table
  icon: ink/paper-lantern
  description: Why the Society sends the agents out tonight.
  results:
    - A nursery has one child too many at every head count, and nobody can say which.
    - A taxi driver has taken the same fare to the same demolished house for a week. He has stopped eating.
    - An agent's Soul Paper has come back in the post, folded into a shape that she never learned.
    - The dead of one hospital ward have stopped moving on. Someone is meeting them at the lift.
    - A Reconquista deserter offers the names of three Geistesser, in return for one spirit's safety.
    - A medium on late-night radio has begun to get things right, and is reading out the agents' own dead.
    - A graveyard is to be moved for a motorway on Friday. Its oldest resident has organised the others.
    - A retired Warden is dying with every slot scratched, and has asked for the agents by name.

- name: Black/White Places
  type: table
  icon: ink/door
  description: Where the dead have gathered.
  results:
    - A launderette at four in the morning, where one machine is always running.
    - The drowned village under the reservoir, in the first dry summer for thirty years.
    - A department store's shut sixth floor, still dressed for a New Year's sale.
    - A paper mill that supplies the Society, and does not know it.
    - A school gymnasium that was once, for nine days, a mortuary.
    - The ramp of a car park that goes down one level further than it was built.
    - A shrine on an office roof, kept up by a cleaner who is paid by nobody.
    - A wedding hall with two bookings for the same hour, fifty years apart.

- name: Black/White Complications
  type: table
  icon: ink/cracked-mask
  description: For a failed Challenge, or a scene that has gone quiet.
  results:
    - The spirit takes one of the agents for someone whom it loved, and is nearly right.
    - A living relative arrives, and does not want the haunting to stop.
    - Lancers have the building surrounded, and give the agents until the hour strikes.
    - It starts to rain, hard, and everything that the agents carry is made of paper.
    - A Warden is watching from across the street. Any Black that is spent will be seen.
    - Something has already been feeding here. The spirit has lost the one memory that would free it.
    - A police officer wants to know what they are doing here, in those clothes.
    - The spirit is ready to go, but a second, smaller one has been hiding behind it.
