- name: The Last Train from Willow Halt
  type: adventure
  id: TfX2C9uIw6fr4JQ9
  icon: ink/steam-locomotive
  description: Every night at 00:41 a train calls at a closed platform, and lately the living have been getting on. One evening of Black/White, for two to six Soul Agents.
  cast:
    [
      Ishi,
      Kuro,
      Ruk,
      Noor,
      Fuyumi,
      Dario,
      The Lantern Widow,
      The Late Commuter,
      The Ticket Inspector,
      The Signalman,
      Capitana Valdemora,
      Reconquista Lancer,
      Doctor Aschen,
      Warden Halloran,
    ]

- name: The Last Train from Willow Halt
  type: journal
  id: vvO76MTf87rv8cPj
  pages:
    - name: Before you start
      text: |
        Give each player ownership of one Soul Agent: right-click it in the Actors tab and choose **Configure Ownership**. @[Ishi] and @[Fuyumi] fight, @[Ruk] protects, @[Kuro] knows things, and @[Noor] and @[Dario] talk. You need no map. For a fight, drop the tokens on any scene, so that they can be targeted.

        Read the quoted passages aloud. A roll link rolls for whoever clicks it, and the speech bubble beside it passes it to the players in chat. A total of 11 succeeds, and failure always moves the story on.

        **The truth.** Sixty years ago a landslip buried the line beyond Willow Halt. @[The Signalman] stopped the night train in time, and died in his box. His wife waited for him on the platform, that night and every night until her own death, and after it. She is now @[The Lantern Widow]. She takes White Energy from late travellers to keep her lantern lit, and he is still holding the signal, four hundred metres away.

        **The clock.** The Reconquista will burn the station clean at dawn. Keep a count of **Delays**, which the last fight uses.
    - name: 1. Platform Four
      text: |
        > Three people have been found asleep on the bench at Willow Halt this month, and none has woken. It is 00:38. Beyond a chained gate lies Platform Four, closed for sixty years and deep in weeds. Its rails have begun to hum.

        Ask each player what first showed their character the dead. Then let everyone [[/challenge perceptive]]{search the platform}.

        - **Success:** beside the bench are drops of lamp wax, still warm. Far down the line, one signal shows red, though its cable was cut long ago. With a descriptor, they also find the prints of many boots, all in step.
        - **If all fail:** they find the wax only after long searching. Count a Delay.

        > A train slides in without a sound. Behind you, dozens of grey raincoats break into a run.

        The crowd is @[The Late Commuter], many times over. Each agent must [[/challenge defensive]]{keep their feet}, or one may [[/challenge seductive]]{calm the rush} for all. Whoever fails is carried aboard, Hurting. Anyone who stops to learn what one commuter is late for, and eases his mind, helps him on and recovers a point of White.
    - name: 2. Tickets, please
      text: |
        > The carriage smells of wet wool. Among the dead sit three people in colour, nodding in their sleep. A fourth, a student with a cello case, is still awake, and asks you whether this is the right train. The far door opens. Click, goes a brass punch. Click.

        @[The Ticket Inspector] serves the Widow. He turns @[Scent of Guilt] on the boldest agent: if he wins, ask that player what their character dreads, and have him read it off their ticket. The fare is one White each, the student included.

        - **Pay:** he takes it with @[Devour White Energy]. An agent may pay for the student.
        - **Bluff:** [[/challenge seductive]]{quote a by-law}, or [[/challenge constructive]]{fold a first-class ticket}. On a success he touches his cap. On a failure he doubles that agent's fare: count a Delay.
        - **Fight:** he uses @[Talons], and leaves by @[Ghostly Mobility] once Wounded. Count a Delay.

        Courteous or beaten, he lets slip a complaint. The train has never reached its terminus, because the signal is always against it. The sleepers cannot wake until it does, and Madam asks every passenger whether they have seen a man in a railway coat.
    - name: 3. The black coats
      text: |
        > The train halts at the red signal, as it does every night. On the ballast stands a line of black coats with paper lances, smouldering. Their officer consults a watch. "The Society," she says. "Only sixty years late."

        @[Capitana Valdemora] has three of the @[Reconquista Lancer]{Lancers} with her, and thirty more coming. She means to destroy every spirit on the line, and counts the sleepers as lost already.

        One agent may [[/challenge seductive]]{bargain for time}, or [[/challenge offensive]]{shame her with her order's history}. Another may instead [[/challenge perceptive]]{find a way round by the culvert}.

        - **Success:** they pass. If she was persuaded with a descriptor, she lends them a Lancer.
        - **Failure:** she demands a duel, to the first wound. Win or lose, she lets them by afterwards, but count a Delay if she wins.

        Her parting word is a warning. She came here on the trail of a man in a charcoal suit, who follows large gatherings of the dead as gulls follow a plough.
    - name: 4. The signal box
      text: |
        > The hill has swallowed the box up to its windows. Inside, an old man leans back on an iron lever with all his weight. "Can't stop to talk," he says. "There's a slip on the line, and two hundred on the night train."

        @[The Signalman] does not know that he saved them. Exorcising him would free the train, but the Widow would never forgive it. To let go, he needs two of these three:

        - [[/challenge perceptive]]{Find proof} that everyone lived: the passengers' memorial to him is under the ivy outside.
        - [[/challenge constructive]]{Win his trust}, by hearing his report as a relief signalman would.
        - [[/challenge enduring]]{Take the lever} from him, and with it sixty years of cold. Failure also costs a wound.

        Each failure counts a Delay, and another agent may try. After three failures he lets go anyway, from sheer weariness.

        > He flexes his fingers, and takes an envelope from his coat. "I meant to give her this at the end of the shift. Is it very late?"
    - name: 5. The lantern
      text: |
        > A light is coming along the track, and a woman's voice, asking. Between you and her, a man in a charcoal suit is tucking a napkin into his collar. "Sixty years of longing," he says. "One so seldom finds it properly aged."

        @[Doctor Aschen] means to eat the Widow. Let the agents act first, unless there are three Delays or more: then he does, and she begins Wounded. His napkin is an Origami, and is unfurled already. With two agents, start him at 5 Black. He flees when he is down to 1 Black, however wounded he is.

        The Widow thinks that everyone has come to take her from her post, and turns @[Lure] and @[Talons] on the nearest agent. An offensive action can [[/challenge seductive]]{make her look up the line}. On a failure she fights for another round. Reading her the @[Unposted Letter] needs no roll: ask the player what it says. Then she turns on the Doctor.
    - name: The end of the line
      text: |
        **If the two meet,** read:

        > "You're late," she says. "I was kept," he says. She blows out the lantern, the signal drops to green, and the train draws away with every window lit. Across the city, three people wake and ask what time it is.

        Every agent recovers a point of White.

        **If either was destroyed or exorcised,** the train still runs and the sleepers wake, but the other stays behind, with a grievance and the agents' names. **If the agents are beaten,** the Doctor dines, and the Reconquista burn what he leaves. The sleepers are still out there, on a train with no station.

        At dawn @[Warden Halloran] is waiting at the gate. She looks at each agent's cuffs, and asks anyone who spent Black what it bought. Let each player answer, and end there.
