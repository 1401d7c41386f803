#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tictactoe {

/// Breaks UTF-8 text into lines that each satisfy `fits`: at spaces, and between Chinese characters
/// where punctuation allows. A word that is too long for any line gets one to itself, or if it is very long,
/// several.
std::vector<std::string> wrap(std::string_view text, const std::function<bool(const std::string&)>& fits);

}  // namespace tictactoe
