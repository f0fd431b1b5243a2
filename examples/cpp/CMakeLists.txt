cmake_minimum_required(VERSION 3.22)
project(grandpal_cpp_example)

find_package(ament_cmake REQUIRED)
find_package(grandpal_interfaces REQUIRED)
find_package(rclcpp REQUIRED)
find_package(rclcpp_action REQUIRED)

add_executable(ask ask.cpp)
target_compile_features(ask PRIVATE cxx_std_17)
target_link_libraries(ask ${grandpal_interfaces_TARGETS} rclcpp::rclcpp rclcpp_action::rclcpp_action)
install(TARGETS ask DESTINATION lib/${PROJECT_NAME})

ament_package()
