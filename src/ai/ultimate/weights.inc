// Written by tictactoe-tune: the weight of each Term, in order.
