#pragma once

#include <QSettings>

#include "inference/model/method.h"

namespace endplate {

inline constexpr auto kMethodKey = "v1/method";
inline constexpr auto kSecondOpinionKey = "v1/secondOpinion";

/// How the viewer finds vertebrae. Safe to call from any thread.
inline Method chosenMethod() {
  const std::string name = QSettings().value(kMethodKey).toString().toStdString();
  for (const Method method : kMethods) {
    if (nameOf(method) == name) return method;
  }
  return kMethods.front();
}

inline void chooseMethod(Method method) {
  QSettings().setValue(kMethodKey, QString::fromUtf8(nameOf(method)));
}

inline bool wantsSecondOpinion() { return QSettings().value(kSecondOpinionKey).toBool(); }

inline void wantSecondOpinion(bool wanted) { QSettings().setValue(kSecondOpinionKey, wanted); }

}  // namespace endplate
