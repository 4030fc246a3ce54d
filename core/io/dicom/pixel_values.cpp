#include "core/io/dicom/pixel_values.h"

#include "core/execution/vectorised.h"
#include "core/volume/volume.h"

namespace endplate {
namespace {

/// Every format is first brought to signed 16 bits, by centring unsigned values on zero, so that one
/// loop serves them all with 16-bit vector instructions.
struct Rescale {
  Rescale(const PixelFormat& format, const Frame& frame)
      : dropHigh(static_cast<std::uint16_t>(1U << static_cast<unsigned>(15 - format.highBit))),
        flipSign(format.isSigned ? 0 : 0x8000),
        dropLow(16 - format.bitsStored) {
    const int centre =
        format.isSigned ? 0 : static_cast<int>(1U << static_cast<unsigned>(format.bitsStored - 1));
    const bool inverted = isInverted(format, frame);
    slope = inverted ? -frame.slope : frame.slope;
    intercept = frame.intercept + (frame.slope * (inverted ? centre - 1 : centre));
    if (format.padding && format.padding->first - centre <= INT16_MAX) {
      firstPadding = static_cast<std::int16_t>(format.padding->first - centre);
      lastPadding = static_cast<std::int16_t>(std::min(format.padding->second - centre, INT16_MAX));
    }
  }

  [[nodiscard]] std::int16_t centred(std::uint16_t word) const {
    const auto atTop = static_cast<std::int16_t>(static_cast<std::uint16_t>(word * dropHigh) ^ flipSign);
    return static_cast<std::int16_t>(atTop >> (dropLow & 15U));  // NOLINT(*-signed-bitwise): extends the sign
  }
  [[nodiscard]] bool isPadding(std::int16_t value) const {
    return std::max(value, firstPadding) == std::min(value, lastPadding);
  }

  std::uint16_t dropHigh;
  std::uint16_t flipSign;
  unsigned dropLow;
  std::int16_t firstPadding = 1;
  std::int16_t lastPadding = 0;
  double slope = 1;
  double intercept = 0;
};

/// Arithmetic that wraps round is exact wherever the result fits. Returns the range of the stored values,
/// which tells whether it does.
ENDPLATE_VECTORISED std::pair<std::int16_t, std::int16_t> rescaleWrapping(
    std::span<const std::uint16_t> words, Rescale rescale, std::span<std::int16_t> values) {
  const auto slope = static_cast<std::uint16_t>(static_cast<int>(rescale.slope));
  const auto intercept = static_cast<std::uint16_t>(static_cast<int>(rescale.intercept));
  std::int16_t lowest = INT16_MAX;
  std::int16_t highest = INT16_MIN;
  for (std::size_t n = 0; n < words.size(); ++n) {
    const std::int16_t stored = rescale.centred(words[n]);
    // Selecting by bits leaves no branch that the optimiser could make of it.
    const std::uint16_t padding = rescale.isPadding(stored) ? UINT16_MAX : 0;
    const auto unlessPadding = [padding](std::uint16_t value, std::uint16_t otherwise) {
      return static_cast<std::int16_t>(value ^ (padding & static_cast<unsigned>(value ^ otherwise)));
    };
    lowest = std::min(lowest, unlessPadding(stored, INT16_MAX));
    highest = std::max(highest, unlessPadding(stored, INT16_MIN));
    values[n] = unlessPadding((static_cast<unsigned>(stored) * slope) + intercept, kNoData<std::int16_t>);
  }
  return {lowest, highest};
}

}  // namespace

bool toValues(std::span<const std::uint16_t> words, const PixelFormat& format, const Frame& frame,
              std::span<std::int16_t> values) {
  const Rescale rescale(format, frame);
  const auto isWhole = [](double number) { return std::abs(number) < 1e9 && number == std::rint(number); };
  if (!isWhole(rescale.slope) || !isWhole(rescale.intercept)) return false;
  const auto [lowest, highest] = rescaleWrapping(words, rescale, values);
  const auto fits = [&](double stored) {
    const double value = (stored * rescale.slope) + rescale.intercept;
    return value >= INT16_MIN && value <= INT16_MAX;
  };
  return lowest > highest || (fits(lowest) && fits(highest));
}

bool toValues(std::span<const std::uint16_t> words, const PixelFormat& format, const Frame& frame,
              std::span<float> values) {
  const Rescale rescale(format, frame);
  for (std::size_t n = 0; n < words.size(); ++n) {
    const std::int16_t stored = rescale.centred(words[n]);
    const auto value = static_cast<float>((stored * rescale.slope) + rescale.intercept);
    values[n] = rescale.isPadding(stored) ? kNoData<float> : value;
  }
  return true;
}

}  // namespace endplate
