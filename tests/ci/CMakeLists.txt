set(expectations ${PROJECT_SOURCE_DIR}/ci/expectations)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${expectations}/gate.flags)
file(READ ${expectations}/gate.flags gate_flags)
separate_arguments(gate_flags UNIX_COMMAND "${gate_flags}")

opconform_add_tests(EXPECTATIONS ${expectations}/pinned.yaml FLAGS ${gate_flags})

# The same sweeps in one run, which imports PyTorch once and not once for each family.
add_test(NAME ci.gate COMMAND opconform run ${gate_flags} --expect ${expectations}/pinned.yaml
                              --out ${CMAKE_CURRENT_BINARY_DIR}/gate)
set_tests_properties(ci.gate PROPERTIES LABELS torch TIMEOUT 900 COST 100)

add_test(NAME ci.layers COMMAND python ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
set_tests_properties(ci.layers PROPERTIES LABELS unit)

set(environment
    OPCONFORM=$<TARGET_FILE:opconform> OPCONFORM_BUILD=${PROJECT_BINARY_DIR} CMAKE=${CMAKE_COMMAND}
    CTEST=${CMAKE_CTEST_COMMAND})
foreach(name command_line findings manual nightly package planted_gate released set_up slurm tutorial)
  add_test(NAME ci.${name} COMMAND python ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(ci.${name} PROPERTIES
    LABELS torch TIMEOUT 900 COST 50 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endforeach()
set_tests_properties(ci.gate ci.manual ci.slurm PROPERTIES LABELS "torch;long")
