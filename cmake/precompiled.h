// What nearly every source file parses anyway; see PrecompiledHeaders.cmake.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include <Eigen/Core>
#include <Eigen/Geometry>

#if __has_include(<QObject>)
#include <QCoreApplication>
#include <QDebug>
#include <QDir>
#include <QVariant>
#endif

#if __has_include(<QWidget>)
#include <QWidget>
#endif
