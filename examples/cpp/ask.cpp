// Asks a yes-or-no question, and prints "yes", "no" or "unsure".
#include <chrono>
#include <iostream>
#include <string>

#include <grandpal_interfaces/action/ask.hpp>
#include <rclcpp/rclcpp.hpp>
#include <rclcpp_action/rclcpp_action.hpp>

using grandpal_interfaces::action::Ask;
using namespace std::chrono_literals;

int fail(const std::string & problem)
{
  std::cerr << problem << '\n';
  return 1;
}

int ask(const rclcpp::Node::SharedPtr & node)
{
  auto client = rclcpp_action::create_client<Ask>(node, "ask");
  if (!client->wait_for_action_server(2min)) {
    return fail("The robot is not running, or was started without grandpal_interfaces.");
  }

  Ask::Goal goal;
  goal.text = "Quer ir ao jardim?";
  goal.kind = Ask::Goal::YES_NO;
  goal.timeout = 60.0;
  auto sent = client->async_send_goal(goal);
  if (rclcpp::spin_until_future_complete(node, sent, 30s) != rclcpp::FutureReturnCode::SUCCESS || !sent.get()) {
    return fail("The goal was not accepted.");
  }

  // A speech node that is killed sends no result, so the wait has a limit.
  auto ended = client->async_get_result(sent.get());
  if (rclcpp::spin_until_future_complete(node, ended, 5min) != rclcpp::FutureReturnCode::SUCCESS) {
    return fail("There was no result.");
  }
  const auto response = ended.get();
  if (response.code != rclcpp_action::ResultCode::SUCCEEDED) {
    return fail("No answer: " + response.result->reason);
  }
  const std::string choice = response.result->choice;
  std::cout << (choice.empty() ? Ask::Result::UNSURE : choice) << '\n';
  return 0;
}

int main(int argc, char ** argv)
{
  rclcpp::init(argc, argv);
  const int status = ask(rclcpp::Node::make_shared("ask_example"));
  rclcpp::shutdown();
  return status;
}
