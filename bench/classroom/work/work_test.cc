#include <vector>

#include "bench/classroom/work/fair_queue.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("students take turns, in the order that their places promise") {
  FairQueue queue;
  const std::vector<FairQueue::Job> jobs = {{1, 10}, {2, 10}, {3, 10}, {4, 20}, {5, 30}, {6, 20}};
  for (const FairQueue::Job& job : jobs) queue.Add(job);
  std::vector<std::int64_t> promised(jobs.size());
  for (const FairQueue::Job& job : jobs) promised.at(queue.Place(job).value() - 1) = job.id;
  std::vector<std::int64_t> taken;
  while (const auto job = queue.Take()) {
    CHECK(queue.Place(*job) == 0);
    taken.push_back(job->id);
    queue.Finish(*job);
  }
  CHECK(taken == std::vector<std::int64_t>{1, 4, 5, 2, 6, 3});
  CHECK(promised == taken);
  CHECK(queue.Size() == 0);
}

TEST_CASE("one student never holds two cores") {
  FairQueue queue;
  queue.Add({1, 10});
  queue.Add({2, 10});
  const FairQueue::Job endless = queue.Take().value();
  CHECK(!queue.Take());
  queue.Add({3, 20});
  CHECK(queue.Take().value().id == 3);
  queue.Drop(10);
  queue.Finish(endless);
  CHECK(queue.SizeFor(10) == 0);
}

}  // namespace
}  // namespace digitlab::classroom
