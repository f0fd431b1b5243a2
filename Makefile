# `make run` and `make test` each work on a fresh clone. docs/install.md explains the variables.
# A sourced ROS works only in the Python that it was built for. Otherwise, .python-version names the newest
# that rclpy and ONNX Runtime have wheels for.
NEWEST := python$(shell cat .python-version)
PYTHON ?= $(if $(ROS_DISTRO),/usr/bin/python3,$(if $(shell command -v $(NEWEST)),$(NEWEST),python3))
# A sourced ROS is used as it is; without one, the wheels of this distribution are installed.
WHEELS ?= jazzy
TORCH ?= torch

BIN := .venv/bin
ROS := $(if $(ROS_DISTRO),system-$(ROS_DISTRO),$(WHEELS))
BASE := .venv/.ros-$(ROS)
# Beside a system ROS: colcon needs a setuptools older than 80, and the compiled modules that come from apt,
# such as cv_bridge, need the system's major version of NumPy.
NUMPY = $(shell $(PYTHON) -c 'import numpy; print(numpy.__version__)' 2>/dev/null)
LIMITS = $(if $(ROS_DISTRO),"setuptools<80" $(if $(filter 1.%,$(NUMPY)),"numpy<2"))

.PHONY: run test lint resolve setup setup-dev interfaces

run: setup
	@$(BIN)/grandpal start $(ARGS)

# The pytest plugins of a system ROS do not load in a current pytest.
test: setup-dev interfaces
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $(BIN)/pytest $(ARGS)

lint: setup-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy

resolve: setup-dev
	.ci/resolve $(BIN)/uv

setup: .venv/.run
	@.ci/apt-install espeak-ng libatomic1 libportaudio2 $(if $(ROS_DISTRO),python3-charset-normalizer)

setup-dev: setup .venv/.dev
	@.ci/apt-install chromium iproute2 libasound2-plugins nftables pulseaudio pulseaudio-utils

# Optional. The nodes serve its actions and messages in a shell that has sourced .venv/interfaces/setup.sh.
interfaces: .venv/interfaces/setup.sh

# The wheels and a system ROS cannot share an environment, so a change of ROS starts a new one.
$(BASE):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info[:2] > ($(shell tr . , < .python-version)))' || \
		{ echo "rclpy and ONNX Runtime have no wheels for $$($(PYTHON) -V). Install $(NEWEST)." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || .ci/apt-install python3-venv
	$(PYTHON) -m venv $(if $(wildcard .venv/.ros-*),--clear) $(if $(ROS_DISTRO),--system-site-packages) .venv
	$(BIN)/pip install --quiet --upgrade pip
	$(BIN)/python -c 'import torch' 2>/dev/null || $(BIN)/pip install $(TORCH)
	touch $@

.venv/.run: $(BASE) setup.py
	$(BIN)/pip install --editable ".$(if $(ROS_DISTRO),,[$(WHEELS)])" $(LIMITS)
	touch $@

.venv/.dev: .venv/.run
	$(BIN)/pip install --editable ".[bench,dev,train,web]" $(LIMITS)
	touch $@

.venv/.build: .venv/.run
	$(if $(ROS_DISTRO),,$(BIN)/pip install --editable ".[$(WHEELS)-build]")
	touch $@

.venv/interfaces/setup.sh: .venv/.build $(wildcard interfaces/* interfaces/*/*)
	@.ci/apt-install cmake g++
	@test -f "$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" || \
		.ci/apt-install python3-dev
	.ci/build-interfaces .venv
