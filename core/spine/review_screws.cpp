#include "core/spine/review_screws.h"

namespace endplate {
namespace {

ReviewedScrew& screwWith(Review& review, int id) {
  return *std::ranges::find(review.screws, id, &ReviewedScrew::id);
}

void withdraw(ReviewedScrew& entry) {
  entry.screw.breach.reset();
  entry.screw.grade.reset();
  entry.needsAssessing = true;
}

}  // namespace

void setFoundScrews(Review& review, const std::vector<Screw>& found) {
  review.screws.clear();
  for (int id = 1; const Screw& screw : found) review.screws.push_back({.id = id++, .screw = screw});
}

int addScrew(Review& review, const Vec3& head, const Vec3& tip) {
  ReviewedScrew added{.id = 1, .screw = {.tip = tip, .head = head}, .own = true, .needsAssessing = true};
  for (const ReviewedScrew& other : review.screws) added.id = std::max(added.id, other.id + 1);
  if (!review.screws.empty()) added.screw.diameter = review.screws.back().screw.diameter;
  review.screws.push_back(added);
  return added.id;
}

void reshapeScrew(Review& review, int id, const Screw& shape) {
  ReviewedScrew& entry = screwWith(review, id);
  entry.screw.tip = shape.tip;
  entry.screw.head = shape.head;
  entry.screw.diameter = shape.diameter;
  entry.own = true;
  withdraw(entry);
}

void confirmGrade(Review& review, int id, std::optional<ScrewGrade> grade) {
  screwWith(review, id).confirmed = grade;
}

void deleteScrew(Review& review, int id) {
  std::erase_if(review.screws, [id](const ReviewedScrew& entry) { return entry.id == id; });
}

void withdrawStaleGrades(Review& review, const Spine& before) {
  const auto same = [](const Vertebra& a, const Vertebra& b) { return a.pose == b.pose && a.mask == b.mask; };
  if (std::ranges::equal(before.vertebrae, review.spine.vertebrae, same)) return;
  for (ReviewedScrew& entry : review.screws) {
    const auto was = std::ranges::find(before.vertebrae, entry.screw.vertebraId, &Vertebra::id);
    const Vertebra* now = review.find(entry.screw.vertebraId);
    // One that lay in no vertebra may do so now.
    if (was == before.vertebrae.end() || now == nullptr || !same(*was, *now)) withdraw(entry);
  }
}

bool acceptAssessment(Review& review, int id, const Screw& assessed) {
  const auto entry = std::ranges::find(review.screws, id, &ReviewedScrew::id);
  if (entry == review.screws.end() || !entry->needsAssessing) return false;
  const Screw& now = entry->screw;
  if (now.tip != assessed.tip || now.head != assessed.head || now.diameter != assessed.diameter) return false;
  entry->screw = assessed;
  entry->needsAssessing = false;
  return true;
}

std::vector<Screw> screwsOf(const Review& review) {
  std::vector<Screw> screws;
  for (const ReviewedScrew& entry : review.screws) {
    screws.push_back(entry.screw);
    if (entry.confirmed) screws.back().grade = entry.confirmed;
  }
  return screws;
}

}  // namespace endplate
