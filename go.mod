module valet

go 1.26

ignore node_modules
