# Three Agents a side, with six Manifestations each. Try: triptych playtest examples/lab/stress.yaml --battles 1000
sides:
  - name: The Company
    agents: [Agent Thorne, Agent Lull, Agent Gala]
  - name: The rivals
    agents: [Agent Thorne, Agent Lull, Agent Gala]
