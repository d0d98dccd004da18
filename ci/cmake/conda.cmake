# Decides OPCONFORM_STATIC=AUTO. Conda has only shared libraries, so an environment that has them
# all gets a driver that links them there, and anything else a static one.

execute_process(COMMAND "${Python_EXECUTABLE}" -c "import sys; print(sys.base_prefix, end='')"
                OUTPUT_VARIABLE prefix_of_python)
set(OPCONFORM_STATIC ON)
foreach(prefix "${prefix_of_python}" "$ENV{CONDA_PREFIX}")
  set(has_all TRUE)
  foreach(name cli11 nlohmann_json rapidcheck spdlog yaml-cpp)
    file(GLOB record "${prefix}/conda-meta/${name}-[0-9]*.json")
    if(NOT record)
      set(has_all FALSE)
    endif()
  endforeach()
  if(has_all)
    set(OPCONFORM_STATIC OFF)
    list(PREPEND CMAKE_PREFIX_PATH "${prefix}")
    # Those libraries need the environment's libstdc++, which may be newer than the compiler's.
    link_directories(BEFORE "${prefix}/lib")
    break()
  endif()
endforeach()
