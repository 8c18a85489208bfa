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
        Give each player ownership of one Soul Agent: right-click it in the Actors tab and choose **Configure Ownership**. @[Ishi] and @[Fuyumi] fight, @[Ruk] protects, @[Kuro] knows things, and @[Noor] and @[Dario] talk. Activate the scene @[Willow Halt], which shows the whole line, from the platform to the signal box. Reveal each hidden token as the agents meet its owner. The game has no distances, so it matters little where a token stands.

        Read the quoted passages aloud. A roll link rolls for whoever clicks it, and the speech bubble beside it passes it to the players in chat. A total of 11 succeeds, and failure always moves the story on.

        **The handouts.** To show one, click its link and choose **Show Players** at the top of its window. Each is a journal of its own, so the other stays hidden.

        **The fights.** Each has a button, which brings on the players' agents and as many foes as suit them, and leaves those to the program. Press it, and then begin the combat. A fight lasts until one side is down. Nobody dies of one tonight: an agent who would is out of it, and comes round Hurting. Afterwards, end the combat and delete the foes' tokens. If a card said that an agent dies, press **Edit** on their sheet, untick **Dead**, and click **Hurting**. @[The Last Train from Willow Halt/The chances] says how hard they are.

        **The truth.** Sixty years ago a landslip buried the line beyond Willow Halt. @[The Signalman] stopped the night train in time, and died in his box. His wife waited for him on the platform, that night and every night until her own death, and after it. She is now @[The Lantern Widow]. She takes White Energy from late travellers to keep her lantern lit, and he is still holding the signal, four hundred metres away.

        **The clock.** The Reconquista will burn the station clean at dawn. Press **Party** in the Actors tab for the counter **Delays**, which the last fight uses.

        **The Society is watching.** The same window shows you each agent's **attention**, which rises by itself whenever they spend Black. The last page uses it, so leave the setting _Black/White: The Society's attention_ on. Tell the players that Black gives twice the dice, and that the Warden will be at the gate at dawn.
    - name: 1. Platform Four
      text: |
        > Three people have been found asleep on the bench at Willow Halt this month, and none has woken. It is 00:38. Beyond a chained gate lies Platform Four, closed for sixty years and deep in weeds. Its rails have begun to hum.

        Show them @[Handout: The ticket]{the ticket} that was found in each sleeper's hand. Ask each player what first showed their character the dead. Then let everyone [[/challenge perceptive]]{search the platform}.

        - **Success:** beside the bench are drops of lamp wax, still warm. Far down the line, one signal shows red, though its cable was cut long ago. With a descriptor, they also find the prints of many boots, all in step.
        - **If all fail:** they find the wax only after long searching. Count a Delay.

        > A train slides in without a sound. Behind you, dozens of grey raincoats break into a run.

        The crowd is @[The Late Commuter], many times over. Each agent must [[/challenge defensive]]{keep their feet}, or one may [[/challenge seductive]]{calm the rush} for all. Whoever fails is carried aboard, Hurting. Anyone who stops to learn what one commuter is late for, and eases his mind, helps him on and recovers a point of White.
    - name: 2. Tickets, please
      text: |
        > The carriage smells of wet wool. Among the dead sit three people in colour, nodding in their sleep. A fourth, a student with a cello case, is still awake, and asks you whether this is the right train. The far door opens. Click, goes a brass punch. Click.

        @[The Ticket Inspector] serves the Widow. He turns @[Scent of Guilt] on the boldest agent: if he wins, ask that player what their character dreads, and have him read it off their ticket. The fare is one White each, @[The Cellist]{the student} included.

        - **Pay:** he takes it with @[Devour White Energy]. An agent may pay for the student.
        - **Bluff:** [[/challenge seductive]]{quote a by-law}, or [[/challenge constructive]]{fold a first-class ticket}. On a success he touches his cap. On a failure he doubles that agent's fare: count a Delay.
        - **Refuse:** [[/fight scene=Willow Halt; level=normal; players; The Ticket Inspector; The Late Commuter; 2 x The Late Commuter (3+ players); The Late Commuter (4+ players)]]{The Inspector}. He calls up the commuters, uses @[Talons], and will not be put off his own train. Count a Delay. If he wins, he takes the fare.

        Courteous or beaten, he lets slip a complaint. The train has never reached its terminus, because the signal is always against it. The sleepers cannot wake until it does, and Madam asks every passenger whether they have seen a man in a railway coat.
    - name: 3. The black coats
      text: |
        > The train halts at the red signal, as it does every night. On the ballast stands a line of black coats with paper lances, smouldering. Their officer consults a watch. "The Society," she says. "Only sixty years late."

        @[Capitana Valdemora] has a file of @[Reconquista Lancer]{Lancers} with her, and thirty more coming. She means to destroy every spirit on the line, and counts the sleepers as lost already.

        One agent may [[/challenge seductive]]{bargain for time}, or [[/challenge offensive]]{shame her with her order's history}. Another may instead [[/challenge perceptive]]{find a way round by the culvert}.

        - **Success:** they pass. If she was persuaded with a descriptor, she holds her men back for an hour: take off a Delay.
        - **Failure:** she has her men try them, while she holds the watch. [[/fight scene=Willow Halt; level=normal; players; Reconquista Lancer; Reconquista Recruit (2 players); Reconquista Lancer (3+ players); Reconquista Lancer (4+ players); Reconquista Lancer (5+ players)]]{The Lancers}. Win or lose, she lets them by afterwards, but count a Delay if they lose. The agents may instead stand and be searched, for two Delays.

        Her parting word is a warning. She came here on the trail of a man in a charcoal suit, who follows large gatherings of the dead as gulls follow a plough.
    - name: 4. The signal box
      text: |
        > The hill has swallowed the box up to its windows. Inside, an old man leans back on an iron lever with all his weight. "Can't stop to talk," he says. "There's a slip on the line, and two hundred on the night train."

        @[The Signalman] does not know that he saved them. Exorcising him would free the train, but the Widow would never forgive it. To let go, he needs two of these three, which you mark on the counter **The Signalman's ease**:

        - [[/challenge perceptive]]{Find proof} that everyone lived: @[Handout: The memorial]{the passengers' memorial} to him is under the ivy outside.
        - [[/challenge constructive]]{Win his trust}, by hearing his report as a relief signalman would.
        - [[/challenge enduring]]{Take the lever} from him, and with it sixty years of cold. Failure also costs a wound.

        Each failure counts a Delay, and another agent may try. Once Delays is full he lets go anyway, from sheer weariness.

        > He flexes his fingers, and takes an envelope from his coat. "I meant to give her this at the end of the shift. Is it very late?"
    - name: 5. The lantern
      text: |
        > A light is coming along the track, and a woman's voice, asking. Between you and her, a man in a charcoal suit is tucking a napkin into his collar. "Sixty years of longing," he says. "One so seldom finds it properly aged."

        @[Doctor Aschen] means to eat the Widow. He has followed this train for a month without a meal, so his token is weaker than his sheet in the sidebar, and tonight he will not flee. His napkin is an Origami, and is unfurled already. Against three agents or more he coughs up some @[Leftover]{Leftovers}.

        The Widow thinks that everyone has come to take her from her post. Before the first blow, one agent may read her the @[Unposted Letter], which needs no roll: ask the player what it says. Without it, they have one try to [[/challenge seductive]]{make her look up the line}. Calmed either way, she lowers her lantern, and takes no part.

        - With fewer than three Delays: [[/fight scene=Willow Halt; level=normal; players; Doctor Aschen; 2 x Leftover (3+ players); Leftover (4+ players); 2 x Leftover (5+ players); Leftover (6+ players)]]{The Doctor}
        - With three or more: [[/fight scene=Willow Halt; level=normal; Doctor Aschen; 2 x Leftover (3+ players); Leftover (4+ players); 2 x Leftover (5+ players); Leftover (6+ players); players]]{The Doctor, who strikes first}
        - If the Widow was not calmed, whatever the Delays: [[/fight scene=Willow Halt; level=normal; players; Doctor Aschen; 2 x Leftover (3+ players); Leftover (4+ players); 2 x Leftover (5+ players); Leftover (6+ players); The Lantern Widow]]{The Doctor and the Widow}. An offensive action buys another try at calming her. If it succeeds, take her off the tracker.
    - name: The end of the line
      text: |
        **If the two meet,** read:

        > "You're late," she says. "I was kept," he says. She blows out the lantern, the signal drops to green, and the train draws away with every window lit. Across the city, three people wake and ask what time it is.

        Every agent recovers a point of White.

        **If either was destroyed or exorcised,** the train still runs and the sleepers wake, but the other stays behind, with a grievance and the agents' names. **If the agents are beaten,** the Doctor dines, and the Reconquista burn what he leaves. The sleepers are still out there, on a train with no station.

        At dawn @[Warden Halloran] is waiting at the gate. She looks at each agent's cuffs. Read their **attention** in the party view:

        - **0 or 1:** she nods, which nobody has seen her do before.
        - **2 or 3, noticed:** she asks what the Black bought. If the answer is the truth, lower it by 1.
        - **4 or 5, warned:** she asks the same, and writes the answer down.
        - **6 or more, watched:** she holds out her hand for their Soul Paper, until the hearing. Another agent may [[/challenge seductive]]{speak for them}, and on a success they keep it.

        Let each player answer, and end there. For another evening, roll on the **Black/White Tables** in the compendiums.
    - name: The chances
      text: |
        How often the agents win. Programs played both sides of these fights, with every party that the six ready-made agents can make, under the usual settings. A party with Ishi or Fuyumi does better, and one with neither does worse.

        | Fight | Two players | Three | Four |
        | --- | --- | --- | --- |
        | The Inspector | 47% | 95% | 98% |
        | The Lancers | 40% | 95% | 86% |
        | The Doctor | 66% | 71% | 88% |
        | The Doctor, who strikes first | 56% | 59% | 78% |
        | The Doctor and the Widow | 14% | 14% | 35% |

        Each is measured after **a middling evening**: every agent has turned two White to Black, and one of them is Hurting. On such an evening there are fewer than three Delays, and the Widow hears the letter.

        For an easier night, let each agent recover a point of White for helping the Signalman. For a harder one, set the opposition to Hard under **Who plays**.

- name: "Handout: The ticket"
  type: journal
  # Showing a journal shows all its pages, so each handout has its own. Their ids sort after that of the journal
  # above, which the welcome opens.
  id: zHandoutsWillowH
  pages:
    - name: The ticket
      img: systems/triptych/maps/handout-ticket.svg
      caption: "A pasteboard ticket: Willow Halt to the terminus, by the 00:41. Single. Valid until arrival."

- name: "Handout: The memorial"
  type: journal
  id: zHandoutsWillow2
  pages:
    - name: The memorial
      img: systems/triptych/maps/handout-memorial.svg
      caption: "A bronze plate: To the signalman of Willow Halt, who stopped the night train. From its two hundred passengers, who all got home."

- name: Delays
  type: counter
  max: 6
  steps: [{ at: 3, label: The sky is greying }, { at: 6, label: Almost dawn }]

- name: The Signalman's ease
  type: counter
  max: 2
  secret: true
  steps: [{ at: 2, label: He lets go }]

- name: The Cellist
  type: soulAgent
  icon: slate/violin
  antagonist: true
  prototypeToken: { actorLink: true, disposition: 0 }
  age: "20"
  qualities: { offensive: 0, defensive: 1, enduring: 1, constructive: 2, perceptive: 2, seductive: 1, consuming: 0 }
  description: A student with a cello case, who ran for the last train and caught the wrong one.
  notes: She is alive, and no agent. She can see the dead, though, and the Society will want a word.
  tactics: She keeps behind the cello.

- name: Leftover
  type: spirit
  icon: blood/spectre
  folder: The Last Train from Willow Halt/Antagonists
  antagonist: true
  kind: ordinary
  energy: { white: 2, black: 0, triangles: 0, scratched: 0, slots: 2 }
  corporeality: { value: 4, max: 4 }
  qualities: { offensive: 3, defensive: 1, enduring: 1, constructive: 0, perceptive: 1, seductive: 0, consuming: 1 }
  description: What the Doctor could not finish of somebody. It has one memory, and goes for anyone who interrupts it.
  tactics: It claws at whoever is most hurt.
  items: [Haunting]

- name: Willow Halt
  type: scene
  columns: 20
  rows: 10
  img: systems/triptych/maps/willow-halt.svg
  grid: { alpha: 0.05 }
  backgroundColor: "#14171c"
  tokens:
    - { actor: The Ticket Inspector, column: 9, row: 4, hidden: true }
    # With no more Black than White, this one cannot be exorcised at a stroke.
    - actor: The Late Commuter
      column: 8
      row: 4
      hidden: true
      delta: { system: { energy: { white: 1, black: 1, slots: 2 } } }
    - { actor: The Late Commuter, column: 8, row: 5, hidden: true }
    - { actor: The Late Commuter, column: 9, row: 5, hidden: true }
    - { actor: The Late Commuter, column: 7, row: 4, hidden: true }
    - { actor: The Cellist, column: 3, row: 4, hidden: true }
    - { actor: Capitana Valdemora, column: 12, row: 7, hidden: true }
    - { actor: Reconquista Lancer, column: 11, row: 3, hidden: true }
    - { actor: Reconquista Lancer, column: 11, row: 4, hidden: true }
    - { actor: Reconquista Lancer, column: 11, row: 5, hidden: true }
    - { actor: Reconquista Lancer, column: 11, row: 6, hidden: true }
    - actor: Reconquista Lancer
      name: Reconquista Recruit
      column: 12
      row: 5
      hidden: true
      delta:
        { name: Reconquista Recruit, system: { offensive: 1, defensive: 1, energy: { white: 0, black: 1, slots: 1 } } }
    - { actor: The Signalman, column: 17, row: 1, hidden: true }
    - { actor: The Lantern Widow, column: 13, row: 4, hidden: true }
    - actor: Doctor Aschen
      column: 15
      row: 4
      hidden: true
      actorLink: false
      delta: { system: { offensive: 4, consuming: 4, energy: { white: 0, black: 5, slots: 5 } } }
    - { actor: Leftover, column: 15, row: 3, hidden: true }
    - { actor: Leftover, column: 15, row: 5, hidden: true }
    - { actor: Leftover, column: 14, row: 3, hidden: true }
    - { actor: Leftover, column: 14, row: 5, hidden: true }
    - { actor: Leftover, column: 16, row: 5, hidden: true }
    - { actor: Leftover, column: 16, row: 4, hidden: true }
    - { actor: Warden Halloran, column: 1, row: 8, hidden: true }
