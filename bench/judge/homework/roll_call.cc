#include "bench/judge/homework/roll_call.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/judge/homework/name_kinds.h"
#include "bench/judge/homework/unpacker.h"
#include "common/text/person_names.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMaxWordsInName = 12;

bool HasAllWords(const Words& text, const Words& wanted) {
  return !wanted.empty() && std::ranges::all_of(wanted, [&](const std::string& word) {
    return std::ranges::count(text, word) > 0;
  });
}

bool IsFromMoodle(const Student& student) {
  return !student.number.empty() &&
         absl::StrContains(student.first->label, std::string(kMoodleMark));
}

}  // namespace

RollCall::RollCall(const ClassList& list) : list_(list) {
  for (std::size_t place = 0; place < list.students.size(); ++place) {
    Words words = words_.emplace_back(BareWords(list.students[place].name));
    for (std::size_t turn = 0; turn < std::min(words.size(), kMaxWordsInName); ++turn) {
      spellings_[absl::StrJoin(words, "")].insert(place);
      std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    if (list.worksheet) numbers_[list.worksheet->NumberAt(place)] = place;
  }
}

// "Ana Maria Pop" does not also name a Maria Pop.
RollCall::Places RollCall::NamedIn(const std::string& text) const {
  const Words words = BareWords(text);
  Places places;
  std::size_t covered = 0;
  for (std::size_t first = 0; first < words.size(); ++first) {
    const Places* longest = nullptr;
    std::string run;
    for (std::size_t last = first; last < std::min(words.size(), first + kMaxWordsInName); ++last) {
      const auto found = spellings_.find(run += words[last]);
      if (found == spellings_.end() || last < covered) continue;
      longest = &found->second;
      covered = last + 1;
    }
    if (longest != nullptr) places.insert(longest->begin(), longest->end());
  }
  return places;
}

// "Ana Pop" for Ana Maria Pop, or the other way round.
RollCall::Places RollCall::PartlyNamedIn(const std::string& text) const {
  Words words = BareWords(text);
  std::erase_if(words,
                [](const auto& word) { return IsCommonName(word) || LooksLikeAClass(word); });
  Places places;
  for (std::size_t place = 0; place < words_.size(); ++place) {
    if (HasAllWords(words_[place], words) || HasAllWords(words, words_[place]))
      places.insert(place);
  }
  return places;
}

// Among those whom one name fits: by the order of its words and its accents, and then by what else
// the list says. Two names side by side stay two.
RollCall::Places RollCall::Narrowed(Places places, const Student& student) const {
  const auto letters = [&](std::size_t place) {
    std::string all = absl::StrJoin(words_[place], "");
    std::ranges::sort(all);
    return all;
  };
  const auto keep = [&](const auto& fits) {
    if (std::ranges::any_of(places, fits)) std::erase_if(places, std::not_fn(fits));
  };
  if (!std::ranges::all_of(places,
                           [&](auto each) { return letters(each) == letters(*places.begin()); }))
    return places;
  keep([&](std::size_t place) {
    return absl::StrContains(NameKey(student.name), NameKey(list_.students[place].name));
  });
  const Words words = BareWords(student.first->name.string());
  keep([&](std::size_t place) {
    return std::ranges::any_of(list_.students[place].cells, [&](const std::string& cell) {
      const bool telling = LooksLikeAClass(cell) || cell == student.number;
      return telling && HasAllWords(words, BareWords(cell));
    });
  });
  return places;
}

RollCall::Claim RollCall::ClaimOf(const Student& student) const {
  if (list_.worksheet && IsFromMoodle(student)) {
    const auto found = numbers_.find(student.number);
    if (found == numbers_.end()) return {};
    // A group's folder has the group's number, which may be some student's too.
    const std::string name = student.first->label.substr(0, student.first->label.find('_'));
    const auto is_group = [&](const ListedStudent& each) {
      return each.name != name && std::ranges::count(each.cells, name) > 0;
    };
    return std::ranges::any_of(list_.students, is_group) ? Claim() : Claim{{found->second}};
  }
  if (Places named = NamedIn(student.name); !named.empty()) return {Narrowed(named, student)};
  if (!student.expected) return {};
  Places by_files;
  for (const HandedFile& file : student.files) {
    if (file.node->kind.role != Role::kProgram) continue;
    const Places named = NamedIn(file.node->name.string());
    if (named.empty()) {
      by_files.clear();
      break;
    }
    by_files.insert(named.begin(), named.end());
  }
  if (!by_files.empty()) return {Narrowed(by_files, student)};
  const std::size_t slash = student.name.rfind('/');
  return {PartlyNamedIn(student.name.substr(slash == std::string::npos ? 0 : slash)), false};
}

void RollCall::Assign(Student& student, const Claim& claim) const {
  const std::size_t place = *claim.places.begin();
  if (!claim.whole)
    student.remark = "the name " + Printable(student.name) + " was taken to be theirs";
  if (list_.worksheet && list_.worksheet->IsDraftAt(place)) {
    student.remark = "it is a draft that was never submitted: Moodle says \"" +
                     Printable(list_.worksheet->StatusAt(place)) + "\"";
  }
  student.name = list_.students[place].shown;
  student.listed = place;
  student.expected = true;
}

absl::StatusOr<std::vector<Unanswered>> RollCall::Match(std::vector<Student>& students) const {
  const auto by_number = [&](const Student& each) {
    return IsFromMoodle(each) && numbers_.contains(each.number);
  };
  if (list_.worksheet && std::ranges::any_of(students, IsFromMoodle) &&
      std::ranges::none_of(students, by_number)) {
    return BadInput(
        "no number in the download is in the worksheet. Moodle numbers the students anew for each "
        "assignment: download both from the same one");
  }
  // A whole name goes before a part of one, and then a program before anything else.
  std::vector<Claim> claims;
  std::vector<int> strengths;
  std::map<std::size_t, std::multiset<int>> rivals;  // By place.
  for (const Student& student : students) {
    const Claim& claim = claims.emplace_back(ClaimOf(student));
    strengths.push_back((claim.whole ? 2 : 0) + (student.HasProgram() ? 1 : 0));
    if (claim.places.size() == 1) rivals[*claim.places.begin()].insert(strengths.back());
  }

  Places answered;
  std::map<Places, std::size_t> open_claims;
  for (std::size_t at = 0; at < students.size(); ++at) {
    const Places& places = claims[at].places;
    Student& student = students[at];
    std::vector<std::string> names;
    for (const std::size_t place : places) names.push_back(Printable(list_.students[place].shown));
    if (places.empty()) {
      student.remark = "it matches nobody on the class list";
    } else if (places.size() > 1) {
      student.remark = Printable(absl::StrCat("it matches ", places.size(),
                                              " on the class list: ", absl::StrJoin(names, ", ")));
    } else if (const auto& all = rivals[*places.begin()];
               std::distance(all.lower_bound(strengths[at]), all.end()) > 1) {
      student.remark =
          "it matches " + names.front() + " on the class list, and so does another row";
    } else {
      Assign(student, claims[at]);
      answered.insert(*places.begin());
    }
    if (!student.listed) ++open_claims[places];
  }

  Places in_doubt;
  for (const auto& [places, count] : open_claims) {
    // Two rows for two namesakes are theirs, whichever is whose.
    const bool one_name = std::ranges::all_of(places, [&, &all = places](std::size_t place) {
      return words_[place] == words_[*all.begin()];
    });
    (one_name && count >= places.size() ? answered : in_doubt).insert(places.begin(), places.end());
  }
  std::vector<Unanswered> rest;
  for (std::size_t place = 0; place < list_.students.size(); ++place) {
    if (!answered.contains(place)) rest.push_back({place, in_doubt.contains(place)});
  }
  return rest;
}

}  // namespace digitlab
