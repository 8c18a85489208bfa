# Try: triptych playtest examples/lab/ambush.yaml --fair moderate
sides:
  - [Ishi, Ruk, Fuyumi]
  - name: The patrol
    characters: [Capitana Valdemora, 2 x Reconquista Lancer]
rules: { wounds: asWritten, bonuses: total, origamiUses: unfurling }
