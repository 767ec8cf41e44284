# ko: 무작위 입력을 하나 출력합니다. 첫 번째 인자가 시드이고, 시드가 같으면 입력도 같아야 합니다.
# en: Prints one random input. The first argument is the seed, and the same seed must give the same input.
import random
import sys

random.seed(int(sys.argv[1]))

# ko: 대부분은 작게, 가끔은 제한만큼 크게 만듭니다.
# en: Most inputs are small, and some are as large as the limits allow.
least, most = random.choice([(1, 6), (4, 10), (4, 10), (5, 20), (50, 50)])
rows, cols = random.randint(least, most), random.randint(least, most)
share = random.random()

print(rows, cols)
for _ in range(rows):
    print("".join("#" if random.random() < share else "." for _ in range(cols)))
