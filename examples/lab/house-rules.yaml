# Try: triptych playtest --compare examples/lab/house-rules.yaml
moves: 4
lpBase: 2 # Everyone has Bond × Tier + 2 LP.
healBase: 1
focus: true # A small team hits harder.
conditions:
  - name: Bleeding
    icon: blood
    lpPerSpace: 1
