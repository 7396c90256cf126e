size_name: n
# A program earns a subtask's points if it passes every test up to that size.
subtasks:
  - size: 1000
    points: 40
  - size: 10000000
    points: 60
