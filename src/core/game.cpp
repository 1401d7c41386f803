#include "tictactoe/core/game.hpp"

namespace tictactoe {

Game::Game(Position position) : position_(std::move(position)) {
  for (Cell move : position_.moves()) add(move);
}

std::vector<Cell> Game::moves() const {
  std::vector<Cell> line = position_.moves();
  for (int node = node_; !nodes_[node].children.empty(); line.push_back(nodes_[node].move)) {
    node = nodes_[node].children.front();
  }
  return line;
}

Position Game::end() const {
  Position position = position_;
  int node = node_;
  for (const int shared = shared_moves(); position.move_count() > shared; position.undo()) {
    node = nodes_[node].parent;
  }
  for (; !nodes_[node].children.empty(); position.play(nodes_[node].move)) {
    node = nodes_[node].children.front();
  }
  return position;
}

int Game::shared_moves() const {
  int shared = cursor();
  for (int node = node_, ply = cursor() - 1; node != 0; node = nodes_[node].parent, --ply) {
    if (begins_variation(node)) shared = ply;
  }
  return shared;
}

std::vector<Cell> Game::continuations() const {
  std::vector<Cell> cells;
  for (int child : nodes_[node_].children) cells.push_back(nodes_[child].move);
  return cells;
}

std::vector<Game::Branch> Game::branches() const {
  std::vector<Branch> all(1);
  std::vector<std::pair<int, int>> waiting{{0, 0}};  // Each node, and how many moves lead to it.
  while (!waiting.empty()) {
    const auto [node, ply] = waiting.back();
    waiting.pop_back();
    if (node != 0 && begins_variation(node)) all.push_back({ply - 1, {}});
    if (node != 0) all.back().moves.push_back(nodes_[node].move);
    const std::vector<int>& children = nodes_[node].children;
    for (auto left = children.size(); left > 0; --left) waiting.emplace_back(children[left - 1], ply + 1);
  }
  return all;
}

void Game::play(Cell cell) {
  position_.play(cell);
  const std::vector<int>& children = nodes_[node_].children;
  const auto known = std::ranges::find(children, cell, [this](int child) { return nodes_[child].move; });
  if (known == children.end()) return add(cell);
  node_ = *known;
}

void Game::seek(int ply) {
  for (; cursor() > std::max(ply, 0); position_.undo()) node_ = nodes_[node_].parent;
  while (cursor() < ply && !nodes_[node_].children.empty()) play(nodes_[nodes_[node_].children.front()].move);
}

void Game::promote() {
  for (int node = node_; node != 0; node = nodes_[node].parent) {
    std::vector<int>& siblings = nodes_[nodes_[node].parent].children;
    const auto own = std::ranges::find(siblings, node);
    std::rotate(siblings.begin(), own, own + 1);
  }
}

void Game::add(Cell cell) {
  nodes_.push_back({cell, node_});
  node_ = nodes_[node_].children.emplace_back(static_cast<int>(nodes_.size()) - 1);
}

}  // namespace tictactoe
