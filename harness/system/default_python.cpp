#include "harness/system/default_python.h"

#include "core/util/error.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "harness/system/process.h"

namespace opconform {

std::string default_python() {
  // Only the installer knows which Python it was: after `pip install --user`, none is near the
  // driver. It writes that into this script, which is an entry point of the wheel.
  const auto script = own_program().parent_path() / "_opconform-python";
  if (std::filesystem::exists(script)) {
    Process process({script});
    const int status = process.wait();
    std::string said = process.output();
    if (said.ends_with('\n')) said.pop_back();
    // What comes before the last line is from the environment's own start-up.
    said.erase(0, said.rfind('\n') + 1);
    if (status != 0) throw InputError(one_line(said) + "; name the Python to test in --python");
    return said;
  }
  for (const char* name : {"python", "python3"}) {
    const auto found = find_on_path(name);
    if (!found.empty()) return found[0];
  }
  throw InputError("there is no python on PATH; name the one with your PyTorch in --python");
}

}  // namespace opconform
