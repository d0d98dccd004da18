# Recurrent networks, their cells, and padded and packed sequences.
format: 1
sums: true
python: [torch.*]
families:
  # `gates` is how many blocks of `hidden` rows a weight matrix stacks.
  rnn_cell:
    dtypes: inexact
    args:
      input: {shape: [batch, features]}
      hx: {shape: [batch, hidden]}
      w_ih: {shape: [gates * hidden, features], draw: [-1, 1]}
      w_hh: {shape: [gates * hidden, hidden], draw: [-1, 1]}
      b_ih: {shape: [gates * hidden]}
      b_hh: {shape: [gates * hidden]}

  rnn_cell_backward:
    dtypes: floating
    args:
      grad_hy: {shape: [batch, hidden]}
      input_gates: {shape: [batch, gates * hidden]}
      hidden_gates: {shape: [batch, gates * hidden]}
      input_bias: {shape: [gates * hidden], present: biased}
      hidden_bias: {shape: [gates * hidden], present: biased}
    vars:
      biased: {one_of: [true, false]}

  # Each step of a packed batch holds the sequences that have not ended yet.
  rnn_packed:
    args:
      batch_sizes: {value: running, dtype: int64, on_cpu: true}
    vars:
      batch: {value: new_size()}
      steps: {value: new_size()}
      running:
        value: "reversed(sorted([randint(min(batch, 1), batch) if t > 0 else batch for t in range(steps)]))"

  # `params` holds, for each layer and direction: the input's and the state's weights, their two
  # biases if any, and an LSTM's projection if any. `state` is the width after that projection.
  rnn_stack:
    like: rnn_packed
    dtypes: inexact
    random: true
    args:
      # Small values keep the recurrence from amplifying rounding errors.
      input:
        shape: "[batch, steps, features] if batch_first else [steps, batch, features]"
        draw: [-1, 1]
      data: {shape: [sum(running), features], draw: [-1, 1]}
      hx: {shape: [num_layers * directions, batch, hidden], draw: [-1, 1]}
      params:
        length: num_layers * directions * per_cell
        shape: >-
          [gates * hidden, features if i < directions * per_cell else directions * state]
          if i % per_cell == 0
          else [gates * hidden, state] if i % per_cell == 1
          else [gates * hidden] if has_biases and i % per_cell < 4
          else [state, hidden]
        draw: [-0.25, 0.25]
      num_layers: {min: 1, draw: [1, 3]}
      dropout: {range: [0, 1]}
    vars:
      directions: {value: 2 if bidirectional else 1}
      state: {value: hidden}
      per_cell: {value: (4 if has_biases else 2) + (0 if state == hidden else 1)}

ops:
  - name: rnn_tanh_cell
    like: rnn_cell
    vars: {gates: 1}
  - name: rnn_relu_cell
    like: rnn_cell
    dtypes: real
    vars: {gates: 1}
  - name: gru_cell
    like: rnn_cell
    vars: {gates: 3}
  - name: lstm_cell
    like: rnn_cell
    args:
      hx: {length: 2}
    vars: {gates: 4}

  - name: rnn_tanh
    like: rnn_stack
    vars: {gates: 1}
  - name: rnn_relu
    like: rnn_stack
    dtypes: real
    vars: {gates: 1}
  - name: gru
    like: rnn_stack
    vars: {gates: 3}
  - name: lstm
    like: rnn_stack
    args:
      hx: {length: 2, shape: [num_layers * directions, batch, state if i == 0 else hidden]}
    vars:
      gates: 4
      hidden: {value: new_size()}
      state: {value: "choice(hidden, hidden, randint(1, hidden - 1)) if hidden > 1 else hidden"}

  - name: _thnn_differentiable_gru_cell_backward
    like: rnn_cell_backward
    args:
      hx: {shape: [batch, hidden]}
    vars: {gates: 3}
  - name: _thnn_differentiable_lstm_cell_backward
    like: rnn_cell_backward
    args:
      grad_cy: {shape: [batch, hidden]}
      cx: {shape: [batch, hidden]}
      cy: {shape: [batch, hidden]}
    vars: {gates: 4}
  - name:
      - _thnn_fused_gru_cell
      - _thnn_fused_gru_cell_backward
      - _thnn_fused_lstm_cell
      - _thnn_fused_lstm_cell_backward
      - _thnn_fused_lstm_cell_backward_impl
    only_on: cuda

  # A `total_length` of 0 or less pads to the longest sequence.
  - name: _pad_packed_sequence
    like: rnn_packed
    args:
      data: {shape: [sum(running), ...features]}
      total_length:
        min: steps if extended else None
        draw: [steps if extended else -1, steps + 2 if extended else 0]
    vars:
      extended: {one_of: [true, false]}
  - name: pad_sequence
    args:
      sequences: {length: [1, 4], shape: [new_size(), ...features]}
      padding_side: {one_of: [right, left]}
