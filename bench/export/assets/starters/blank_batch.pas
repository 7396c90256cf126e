{$mode objfpc}{$H+}

// Read the input with read, and print the answer with writeln.
procedure solve;
begin
  // Your code goes here.
end;

begin
  solve;
end.
