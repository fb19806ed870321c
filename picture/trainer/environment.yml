# What `npm run train` installs. PyPI's PyTorch for Linux brings gigabytes of CUDA, and conda-forge's does not.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pytorch-cpu=2.13.0
  - numpy=2.4.6
  - pillow=12.3.0
  - libfreetype=2.14.3
