# For ./run --cuda. It is apart from environment.yml, because this LibTorch and VTK need different Abseils.
name: endplate-cuda
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch=2.10.0=cuda129_mkl*
