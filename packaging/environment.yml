# Everything the build, the tests and the linters need, apart from Xvfb and Mesa.
name: endplate
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ccache=4.14
  - charls=2.4.4
  - clang-22=22.1.0  # the compiler headers that clang-tidy needs
  - clang-tools=22.1.0
  - cli11=2.7.2
  - cmake=4.4.4
  - cxx-compiler=2.0.0
  - dcmtk=3.7.0
  - eigen=5.0.1
  - libgl-devel=1.7.0
  - libitk-devel=5.4.7
  - libjpeg-turbo=3.2.0
  - libopengl-devel=1.7.0
  - libpng=1.6.59
  - libtorch=2.14.1=cpu_mkl*
  - lld=22.1.0
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - openjpeg=2.5.4
  - patchelf=0.19.2
  - qt6-main=6.12.0
  - tbb-devel=2023.1.0
  - vtk=9.7.0
  - xxhash=0.8.3
  - zlib-ng=2.3.3
