#pragma once

namespace endplate {

/// Libraries know their data files by the path where they were built. In a package, this points them to
/// the copies that lie beside the program. Call it first in main, while there is only one thread.
void useBundledData();

}  // namespace endplate
