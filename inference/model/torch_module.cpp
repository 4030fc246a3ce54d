#include "inference/model/torch_module.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace endplate {
namespace {

struct Library {
  const TorchModule* module;
  std::filesystem::path file;
};

constexpr auto kSymbol = "kEndplateTorchModule";

#ifdef _WIN32
Library load() {
  HMODULE handle = LoadLibraryA(ENDPLATE_TORCH_MODULE);
  if (handle == nullptr) throw ModelError("Cannot load " ENDPLATE_TORCH_MODULE);
  std::wstring file(UNICODE_STRING_MAX_CHARS, L'\0');
  file.resize(GetModuleFileNameW(handle, file.data(), static_cast<DWORD>(file.size())));
  return {.module = reinterpret_cast<const TorchModule*>(GetProcAddress(handle, kSymbol)), .file = file};
}
#else
Library load() {
  void* handle = dlopen(ENDPLATE_TORCH_MODULE, RTLD_LAZY | RTLD_LOCAL);
  const void* symbol = handle == nullptr ? nullptr : dlsym(handle, kSymbol);
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the message is kept per thread
  if (symbol == nullptr) throw ModelError(std::string("Cannot load the networks: ") + dlerror());
  Dl_info info{};
  dladdr(symbol, &info);
  return {.module = static_cast<const TorchModule*>(symbol), .file = info.dli_fname};
}
#endif

const Library& library() {
  static const Library kLoaded = load();
  return kLoaded;
}

}  // namespace

const TorchModule& torchModule() { return *library().module; }

std::filesystem::path shippedModelFolder() {
  return (library().file.parent_path() / ".." / "share" / "endplate" / "models" / "spine").lexically_normal();
}

}  // namespace endplate
