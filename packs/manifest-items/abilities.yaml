- name: Ember Bite
  type: ability
  icon: anger/fangs
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 1, perPoint: 0.5, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 2, perPoint: 2 } }
  sync: { kind: condition, condition: seething, base: 0, perPoint: 0.5 }
  description: It lets go, but the heat stays in.

- name: Flare Up
  type: ability
  icon: anger/fire-ring
  folder: Abilities/Attacks
  kind: attack
  range: 3
  burst: 1
  power:
    { kind: damage, base: 1, perPoint: 0.34, ruleset2: { base: 3, perPoint: 0.34 }, ruleset3: { base: 2, perPoint: 1 } }
  description: Out of nowhere, and all over everyone.

- name: Cold Stare
  type: ability
  icon: fear/evil-eyes
  folder: Abilities/Attacks
  kind: attack
  range: 4
  power:
    { kind: damage, base: 1, perPoint: 0.34, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 2, perPoint: 1 } }
  sync: { kind: condition, condition: frozen, base: 1, perPoint: 0 }
  description: It has seen you. Keep very still.

- name: Tumble
  type: ability
  icon: delight/acrobatic
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 1, perPoint: 0.5, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 4, perPoint: 1 } }
  sync: { kind: moves, base: 0, perPoint: 1 }
  description: Head over heels, through the foe and out the other side.

- name: Undertow
  type: ability
  icon: grief/big-wave
  folder: Abilities/Attacks
  kind: attack
  range: 3
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 3, perPoint: 1 } }
  sync: { kind: push, base: 0, perPoint: 1 }
  description: Calm on top, and then your feet are gone.

- name: Good Cheer
  type: ability
  icon: delight/sparkles
  folder: Abilities/Support
  kind: support
  range: 4
  power: { kind: heal, base: 3, perPoint: 1, ruleset2: { base: 3, perPoint: 2 }, ruleset3: { base: 4, perPoint: 2 } }
  sync: { kind: heal, base: 0, perPoint: 1, ruleset3: { base: 4, perPoint: 1 } }
  description: A nudge, a grin and the larger half of the biscuit.

- name: Thick Skin
  type: ability
  icon: dossier/turtle-shell
  folder: Abilities/Passives
  kind: passive
  passive: { kind: armour, amount: 1 }
  description: It has heard worse.

- name: Bristle
  type: ability
  icon: dossier/spiked-shell
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: damage, amount: 1 }
  description: There is no safe side to pick it up by.

- name: Last Straw
  type: ability
  icon: anger/hammer-drop
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 1, perPoint: 0.5, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 2, perPoint: 2 } }
  description: Everything that went unsaid, in one blow.

- name: Head Down
  type: ability
  icon: anger/charging-bull
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 2, perPoint: 0.5, ruleset2: { base: 3, perPoint: 1 }, ruleset3: { base: 2, perPoint: 2 } }
  sync: { kind: push, base: 1, perPoint: 1, ruleset2: { base: 1, perPoint: 0.5 }, ruleset3: { base: 1, perPoint: 0.5 } }
  description: It has stopped listening and started running.

- name: Cutting Remark
  type: ability
  icon: anger/sharp-lips
  folder: Abilities/Attacks
  kind: attack
  range: 4
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: condition, condition: seething, base: 1, perPoint: 0.5 }
  description: It hardly hurts until you think about it later.

- name: Boil Over
  type: ability
  icon: anger/boiling-bubbles
  folder: Abilities/Attacks
  kind: attack
  range: 1
  burst: 1
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: condition, condition: seething, base: 1, perPoint: 0 }
  description: Whoever is nearest gets it, deserving or not.

- name: Short Fuse
  type: ability
  icon: anger/dynamite
  folder: Abilities/Attacks
  kind: attack
  range: 2
  power:
    { kind: damage, base: -4, perPoint: 1, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: -1, perPoint: 3 } }
  description: Either a fizzle or a new window.

- name: And Another Thing
  type: ability
  icon: anger/shouting
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 0, perPoint: 0.34, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: 2, perPoint: 1 } }
  sync:
    { kind: damage, base: 0, perPoint: 1, ruleset2: { base: 0, perPoint: 0.34 }, ruleset3: { base: 1, perPoint: 0.5 } }
  description: The argument was over. It has thought of more.

- name: Jump Scare
  type: ability
  icon: fear/screaming
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 1, perPoint: 0.5, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 4, perPoint: 1 } }
  sync: { kind: swap }
  description: It was behind the door all along.

- name: Creeping Doubt
  type: ability
  icon: fear/curled-tentacle
  folder: Abilities/Attacks
  kind: attack
  range: 3
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 3, perPoint: 1 } }
  sync: { kind: condition, condition: hollow, base: 1, perPoint: 0.5 }
  description: Did you lock it? Are you certain?

- name: Lights Out
  type: ability
  icon: fear/light-bulb
  folder: Abilities/Attacks
  kind: attack
  range: 3
  burst: 1
  power:
    { kind: damage, base: 0, perPoint: 0.34, ruleset2: { base: 0, perPoint: 1 }, ruleset3: { base: 1, perPoint: 1 } }
  sync: { kind: condition, condition: frozen, base: 1, perPoint: 0 }
  description: Nobody dares take the next step.

- name: Bad News
  type: ability
  icon: fear/envelope
  folder: Abilities/Attacks
  kind: attack
  range: 6
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 4, perPoint: 0.34 }, ruleset3: { base: 1, perPoint: 2 } }
  description: It finds you at any distance.

- name: Three in the Morning
  type: ability
  icon: fear/alarm-clock
  folder: Abilities/Attacks
  kind: attack
  range: 4
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: text, text: The target's side says truthfully which of its Manifestations it means to use next. }
  description: Every worry, in order, out loud.

- name: Rooted to the Spot
  type: ability
  icon: fear/tree-roots
  folder: Abilities/Support
  kind: support
  range: 6
  power:
    {
      kind: condition,
      condition: frozen,
      base: 1,
      perPoint: 0.34,
      ruleset2: { base: 1, perPoint: 1 },
      ruleset3: { base: 1, perPoint: 0.5 },
    }
  sync: { kind: damage, base: 1, perPoint: 1, ruleset3: { base: 2, perPoint: 1 } }
  description: The legs have had the message, and decline.

- name: Fit of Giggles
  type: ability
  icon: delight/imp-laugh
  folder: Abilities/Attacks
  kind: attack
  range: 2
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 2, perPoint: 1 } }
  sync: { kind: condition, condition: giddy, base: 1, perPoint: 0.5 }
  description: Worst when it matters most to stop.

- name: Big Splash
  type: ability
  icon: delight/water-splash
  folder: Abilities/Attacks
  kind: attack
  range: 2
  burst: 1
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: 3, perPoint: 0.5 }, ruleset3: { base: 2, perPoint: 1 } }
  sync: { kind: push, base: 1, perPoint: 1, ruleset2: { base: 1, perPoint: 0.5 }, ruleset3: { base: 1, perPoint: 0.5 } }
  description: Both feet, best shoes.

- name: Fanfare
  type: ability
  icon: delight/trumpet
  folder: Abilities/Attacks
  kind: attack
  range: 3
  burst: 2
  power:
    { kind: damage, base: 1, perPoint: 0.34, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: -1, perPoint: 2 } }
  description: Too loud, too near and slightly sharp.

- name: Out of the Gates
  type: ability
  icon: delight/sprint
  folder: Abilities/Attacks
  kind: attack
  range: 2
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 3, perPoint: 1 } }
  sync:
    { kind: moves, base: 1, perPoint: 1, ruleset2: { base: 1, perPoint: 0.5 }, ruleset3: { base: 1, perPoint: 0.5 } }
  description: Six weeks of summer, starting now.

- name: Conga Line
  type: ability
  icon: delight/party-popper
  folder: Abilities/Support
  kind: support
  range: 4
  power: { kind: moves, base: 1, perPoint: 0.5, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: 0, perPoint: 1 } }
  sync: { kind: heal, base: 5, perPoint: 1, ruleset2: { base: 4, perPoint: 1 } }
  description: Nobody means to join in.

- name: Sing Along
  type: ability
  icon: delight/musical-notes
  folder: Abilities/Support
  kind: support
  range: 4
  burst: 1
  power: { kind: heal, base: 3, perPoint: 1, ruleset2: { base: 4, perPoint: 2 }, ruleset3: { base: 4, perPoint: 2 } }
  sync: { kind: heal, base: 0, perPoint: 1, ruleset3: { base: 4, perPoint: 1 } }
  description: It mends everyone who knows the words, on either side.

- name: Dead Weight
  type: ability
  icon: grief/anchor
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 1, perPoint: 0.5, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: condition, condition: frozen, base: 1, perPoint: 0 }
  description: Some days it cannot be lifted at all.

- name: Empty Chair
  type: ability
  icon: grief/wooden-chair
  folder: Abilities/Attacks
  kind: attack
  range: 3
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: 1, perPoint: 1 } }
  sync: { kind: lower, base: 1, perPoint: 0, ruleset3: { base: 2, perPoint: 0 } }
  description: It points out exactly what is missing.

- name: Long Rain
  type: ability
  icon: grief/raining
  folder: Abilities/Attacks
  kind: attack
  range: 4
  burst: 1
  power:
    { kind: damage, base: 1, perPoint: 0.34, ruleset2: { base: 2, perPoint: 0.5 }, ruleset3: { base: 2, perPoint: 1 } }
  sync: { kind: condition, condition: hollow, base: 1, perPoint: 0 }
  description: It sets in over everybody.

- name: Dull Ache
  type: ability
  icon: grief/broken-heart
  folder: Abilities/Attacks
  kind: attack
  range: 2
  power: { kind: damage, base: 5, perPoint: 0, ruleset3: { base: 4, perPoint: 0 } }
  description: Never worse, and never better.

- name: Where You Left It
  type: ability
  icon: grief/magnifying-glass
  folder: Abilities/Attacks
  kind: attack
  range: 3
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: text, text: Ask the GM where one lost or hidden thing nearby is. }
  description: It knows the place of everything that has gone.

- name: A Good Cry
  type: ability
  icon: grief/tear-tracks
  folder: Abilities/Support
  kind: support
  range: 4
  power: { kind: heal, base: 3, perPoint: 1, ruleset2: { base: 2, perPoint: 2 }, ruleset3: { base: 4, perPoint: 2 } }
  sync: { kind: cleanse, base: 1, perPoint: 1 }
  description: Afterwards there is room to breathe.

- name: Leave Me Be
  type: ability
  icon: grief/halt
  folder: Abilities/Support
  kind: support
  range: 3
  burst: 1
  power:
    { kind: push, base: 0, perPoint: 0.5, ruleset2: { base: 0, perPoint: 1 }, ruleset3: { base: 1, perPoint: 0.5 } }
  sync: { kind: damage, base: 2, perPoint: 1, ruleset2: { base: 2, perPoint: 0.5 } }
  description: The room clears.

- name: In Tune
  type: ability
  icon: dossier/linked-rings
  folder: Abilities/Passives
  kind: passive
  passive: { kind: sync, amount: 2 }
  description: It knows what its Agent means before the Agent does.

- name: Long Shadow
  type: ability
  icon: dossier/shadow-grasp
  folder: Abilities/Passives
  kind: passive
  passive: { kind: range, amount: 4 }
  description: It reaches the room some time before it enters.

- name: Flinch
  type: ability
  icon: dossier/dodging
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: push, amount: 6 }
  description: Whatever touches it is suddenly much further away.

- name: Catching Laugh
  type: ability
  icon: dossier/jester-hat
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: condition, condition: giddy, amount: 4 }
  description: It is hard to hit something that finds it so funny.

- name: Guilt Trip
  type: ability
  icon: dossier/heart-drop
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: condition, condition: hollow, amount: 3 }
  description: It does not hit back. It only looks at you.

- name: Scalding
  type: ability
  icon: dossier/steam
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: condition, condition: seething, amount: 3 }
  description: The handle is as hot as the rest.

- name: Cold Shoulder
  type: ability
  icon: dossier/ice-cube
  folder: Abilities/Reactions
  kind: reaction
  reaction: { kind: condition, condition: frozen, amount: 4 }
  description: It turns away, and you forget what you came over for.

- name: Settle Up
  type: ability
  icon: anger/leeching-worm
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: drain, base: 1, perPoint: 0.34, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: 0, perPoint: 2 } }
  description: What it takes out of you, it feels it was owed.

- name: Tirade
  type: ability
  icon: anger/megaphone
  folder: Abilities/Attacks
  kind: attack
  range: 4
  line: true
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: 3, perPoint: 1 } }
  description: Nobody in the queue is spared.

- name: Winding Up
  type: ability
  icon: anger/clockwork
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 0, perPoint: 2 } }
  sync: { kind: raise, to: user, base: 1, perPoint: 0 }
  description: The more it says, the more it means it.

- name: Just a Peek
  type: ability
  icon: fear/semi-closed-eye
  folder: Abilities/Attacks
  kind: attack
  range: 5
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 4, perPoint: 0.34 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: pull, base: 1, perPoint: 1 }
  description: You know better, and you go and look.

- name: Brave Face
  type: ability
  icon: fear/drama-masks
  folder: Abilities/Attacks
  kind: attack
  range: 1
  power:
    { kind: damage, base: 0, perPoint: 0.5, ruleset2: { base: 1, perPoint: 1 }, ruleset3: { base: 2, perPoint: 1 } }
  sync: { kind: shield, to: user, base: 1, perPoint: 0.5 }
  description: It holds for exactly as long as someone is watching.

- name: Pass It On
  type: ability
  icon: delight/present
  folder: Abilities/Attacks
  kind: attack
  range: 3
  targets: 2
  power:
    { kind: damage, base: 3, perPoint: 0, ruleset2: { base: 2, perPoint: 0.5 }, ruleset3: { base: -1, perPoint: 2 } }
  description: It is too good to keep to one.

- name: Chin Up
  type: ability
  icon: grief/shaking-hands
  folder: Abilities/Attacks
  kind: attack
  range: 2
  power:
    { kind: damage, base: 2, perPoint: 0.34, ruleset2: { base: -1, perPoint: 2 }, ruleset3: { base: 1, perPoint: 2 } }
  sync: { kind: heal, to: ally, base: 1, perPoint: 0.5 }
  description: Someone has to, and it makes the others feel better.

- name: Tucked In
  type: ability
  icon: fear/bed
  folder: Abilities/Support
  kind: support
  range: 4
  power:
    { kind: shield, base: 3, perPoint: 0.5, ruleset2: { base: 3, perPoint: 1 }, ruleset3: { base: 4, perPoint: 1 } }
  sync: { kind: cleanse, base: 1, perPoint: 1 }
  description: Nothing can get you under here.

- name: Wet Blanket
  type: ability
  icon: fear/blanket
  folder: Abilities/Support
  kind: support
  range: 4
  power:
    { kind: lower, base: 1, perPoint: 0.34, ruleset2: { base: 0, perPoint: 1 }, ruleset3: { base: 1, perPoint: 0 } }
  sync: { kind: damage, base: 1, perPoint: 1, ruleset2: { base: 2, perPoint: 0.5 } }
  description: It was only saying.

- name: Take the Blame
  type: ability
  icon: dossier/shield-bash
  folder: Abilities/Reactions
  kind: reaction
  trigger: allyHit
  reaction: { kind: swap, to: ally }
  description: It was not even there, and it says that it did it.

- name: Last Word
  type: ability
  icon: dossier/chat-bubble
  folder: Abilities/Reactions
  kind: reaction
  trigger: falls
  reaction: { kind: damage, amount: 2 }
  description: It is on its way out, and turns round in the doorway.

- name: Parting Gift
  type: ability
  icon: dossier/present
  folder: Abilities/Reactions
  kind: reaction
  trigger: falls
  reaction: { kind: heal, to: ally, amount: 5 }
  description: It has left something on your desk.
