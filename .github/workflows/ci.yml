name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  wheels:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/grandpal_dialog
            ~/.cache/huggingface
          key: models-${{ hashFiles('config/models/*', 'config/pins.yaml') }}
      - run: .ci/run

  ros:
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy, kilted]
    runs-on: ubuntu-24.04
    container: ros:${{ matrix.distro }}-ros-base
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Build with colcon
        run: |
          source /opt/ros/${{ matrix.distro }}/setup.bash
          make setup
          .venv/bin/pip install "pytest>=8" "py-trees>=2.2"
          .venv/bin/python -m colcon build --base-paths . interfaces examples/cpp
      - name: Run the launch tests, the actions and the C++ client
        run: |
          source install/setup.bash
          ros2 launch grandpal_dialog system1.launch.py --show-args
          PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 .venv/bin/pytest test/nodes/test_launch.py test/nodes/test_actions.py
