size_name: n
# A program earns a subtask's points if it passes every test up to that size.
subtasks:
  - size: 1000
    points: 30
  - size: 10000
    points: 20
  - size: 200000
    points: 50
