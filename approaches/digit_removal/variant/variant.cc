#include "approaches/descriptions.h"

namespace digitlab::digit_removal {

Problem DescribeVariant() {
  Problem variant = Describe();
  variant.name = "last-digit-standing";
  variant.folder += "/variant";
  variant.summary = "give up every i-th digit of the i-th number, until one is left";
  variant.original_limits = {};
  variant.samples = {
      {{4071, 4071, 4071}, {4, 1, 1}, "the count goes round the digits that are left"},
      {{10, 10, 100}, {1, 0, 0}, "a zero may be the one that is left"}};
  variant.approaches.clear();
  variant.batch->reference = nullptr;
  return variant;
}

}  // namespace digitlab::digit_removal
