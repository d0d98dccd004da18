find_package(GTest REQUIRED)
include(GoogleTest)

# The tests spend their time in the code under test, and optimising them only slows the build.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC opconform_harness GTest::gmock GTest::gtest_main)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests that need no PyTorch. RapidCheck's seed is fixed, so that a failure repeats.
file(GLOB unit CONFIGURE_DEPENDS core/*.cpp opdb/*.cpp generators/*.cpp reports/*.cpp harness/*.cpp)
add_executable(unit_tests ${unit})
target_link_libraries(unit_tests PRIVATE test_support)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit ENVIRONMENT RC_PARAMS=seed=1)

# Tests that run opconform on the PyTorch of the `python` on PATH. Those of one file share runs,
# so each file is one ctest test.
file(GLOB end_to_end CONFIGURE_DEPENDS runners/*_test.cpp)
add_executable(torch_tests ${end_to_end})
target_link_libraries(torch_tests PRIVATE test_support)
add_dependencies(torch_tests opconform)
foreach(file ${end_to_end})
  string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" name ${file})
  file(STRINGS ${file} lines REGEX "^TEST\\(")
  list(TRANSFORM lines REPLACE "^TEST\\(([A-Za-z0-9]+),.*" "\\1.*")
  list(REMOVE_DUPLICATES lines)
  list(JOIN lines ":" filter)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  add_test(NAME torch.${name} COMMAND torch_tests --gtest_filter=${filter})
  set_tests_properties(torch.${name} PROPERTIES LABELS torch TIMEOUT 900 COST 100)
endforeach()

set_tests_properties(torch.backend torch.database torch.device torch.gpu torch.graphs torch.hunt
                     torch.rare_traits torch.real_bugs PROPERTIES LABELS "torch;long")

# The Python package, as its users have it.
foreach(name check plugin)
  add_test(NAME python.${name} COMMAND python -B -m pytest -q -p no:cacheprovider
                                       ${CMAKE_CURRENT_SOURCE_DIR}/python/${name}_test.py)
  set(paths PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/share/opconform/harness/python
            PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_tests_properties(python.${name} PROPERTIES
    LABELS torch TIMEOUT 900 COST 50 ENVIRONMENT_MODIFICATION "${paths}")
endforeach()

add_subdirectory(ci)

# The driver compiles runners/ at run time. This target is never built: it gives clang-tidy and
# editors the flags for those files.
find_path(TORCH_INCLUDE_DIR ATen/core/dispatch/Dispatcher.h)
if(TORCH_INCLUDE_DIR)
  file(GLOB runners CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runners/worker/*.cpp)
  add_library(runner_flags OBJECT EXCLUDE_FROM_ALL ${runners})
  target_include_directories(runner_flags PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(runner_flags SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
  target_compile_definitions(runner_flags PRIVATE OPCONFORM_BUILD="")
endif()

# The device that the tests use in place of a GPU.
find_library(TORCH_CPU_LIBRARY torch_cpu)
find_library(TORCH_C10_LIBRARY c10)
if(TORCH_INCLUDE_DIR AND TORCH_CPU_LIBRARY AND TORCH_C10_LIBRARY)
  add_library(toy_backend MODULE plants/toy_backend.cpp)
  target_include_directories(toy_backend PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(toy_backend SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
  target_link_libraries(toy_backend PRIVATE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
  # It is named like the library through which PyTorch has a device's runtime.
  target_link_options(toy_backend PRIVATE -Wl,-soname,libc10_toy.so)
  set_tests_properties(torch.device torch.backend torch.gpu PROPERTIES ENVIRONMENT TOY_BACKEND=$<TARGET_FILE:toy_backend>)
else()
  message(STATUS "PyTorch's headers and libraries are not on CMAKE_PREFIX_PATH: no device tests")
  set_tests_properties(torch.device torch.backend torch.gpu PROPERTIES DISABLED TRUE)
endif()

# The CUDA code is compiled and linked wherever nvcc is, and run wherever a GPU is too.
find_program(NVCC nvcc HINTS $ENV{CUDA_HOME}/bin)
if(NVCC)
  set(check ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cuda_kernel_check)
  set(sources runners/cuda/support.cu tests/runners/cuda_kernel_check.cu core/facts/dtype.cpp)
  set(inputs ${sources} core/oracle/device_support.h core/case/element.h core/facts/dtype.h)
  list(TRANSFORM inputs PREPEND ${PROJECT_SOURCE_DIR}/)
  add_custom_command(
    OUTPUT ${check}
    COMMAND ${NVCC} -std=c++20 -O2 --expt-relaxed-constexpr -I. ${sources} -o ${check}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${inputs})
  add_custom_target(cuda_code ALL DEPENDS ${check})
  add_test(NAME cuda.kernel COMMAND ${check})
  set_tests_properties(cuda.kernel PROPERTIES LABELS cuda SKIP_RETURN_CODE 77)
endif()

add_subdirectory(browser)
add_subdirectory(fuzz)
