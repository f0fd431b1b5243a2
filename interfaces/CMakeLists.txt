cmake_minimum_required(VERSION 3.22)
project(grandpal_interfaces)

find_package(ament_cmake REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(rosidl_default_generators REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  action/Ask.action
  action/Say.action
  msg/Alert.msg
  msg/AlertList.msg
  msg/Intent.msg
  msg/Slot.msg
  DEPENDENCIES builtin_interfaces
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
