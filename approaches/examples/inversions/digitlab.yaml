size_name: n
# A subtask has the tests up to its size that no earlier one has. Its points need a pass in all.
subtasks:
  - size: 1000
    points: 30
  - size: 10000
    points: 20
  - size: 200000
    points: 50
