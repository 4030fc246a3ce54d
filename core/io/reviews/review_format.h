#pragma once

#include "core/io/review_store.h"

namespace endplate {

/// The bytes of a review file. Afterwards `packed` holds just this review's masks.
std::string encodeReview(const Review& review, const std::string& identity, PackedMasks& packed);

/// The identity that it was encoded with.
std::string scanOfReview(std::string_view bytes, const std::filesystem::path& file);

/// Adds the masks to `packed`. `file` is only named in errors.
Review decodeReview(std::string_view bytes, const std::string& identity, const std::filesystem::path& file,
                    PackedMasks& packed);

}  // namespace endplate
