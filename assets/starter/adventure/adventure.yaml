# The Adventure holds all that is in this folder: the cast in cast.csv, the pages in Story, and the entries below.
# Before you share it, give an id of your own to anything that you may rename later, so that updates still find it.
- name: The Old Mill
  type: adventure
  description: The wheel has begun to turn again, and the stream is dry.

- name: The Mill Floor
  type: scene
  img: pictures/mill.svg
  columns: 10
  rows: 6
  obstacles:
    - { label: Millstones, column: 4, row: 2, columns: 2, rows: 2 }
  tokens:
    - { actor: The Miller, column: 8, row: 2, friendly: false }

- name: Sounds in the Mill
  type: table
  results:
    - A sack slides from the hoist.
    - Someone is counting, one floor up.
    - The wheel stops, and the silence is worse.

- name: Turns of the Wheel
  type: counter
  max: 6
  steps:
    - { at: 6, label: The floor gives way }
