#pragma once

#include <QSettings>

#include "inference/model/method.h"

namespace endplate {

inline constexpr auto kMethodKey = "v1/method";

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

}  // namespace endplate
