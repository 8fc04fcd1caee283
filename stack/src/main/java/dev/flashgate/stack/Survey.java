package dev.flashgate.stack;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * The members of a MySQL group that answer, and what each should do next. Every member works this out for itself.
 *
 * @param members in the order of the settings
 * @param size how many the settings list
 */
record Survey(List<Member> members, int size) {
    sealed interface Step {}

    record Wait(String cause) implements Step {}

    record Leave() implements Step {}

    record Found() implements Step {}

    record Join(Member leader) implements Step {}

    record Copy(Member leader) implements Step {}

    static Survey of(List<MysqlServer> servers) {
        return new Survey(
                servers.stream()
                        .gather(Gatherers.mapConcurrent(servers.size(), Member::of))
                        .flatMap(Optional::stream)
                        .toList(),
                servers.size());
    }

    /** The one that backends sell from. */
    Optional<Member> master() {
        // One that has just thawed still takes itself for it.
        return leaders()
                .filter(leader -> isMajority(leader.online())
                        && members.stream()
                                                .filter(member -> member.online() > 0
                                                        && member.view().contains(leader.id()))
                                                .count()
                                        * 2
                                > size)
                .max(Comparator.comparingLong(Member::term));
    }

    boolean isWhole() {
        return master().isPresent()
                && members.stream().filter(member -> member.online() == size).count() == size;
    }

    boolean isMajority(long count) {
        return count * 2 > size;
    }

    Step stepFor(Member self) {
        return switch (self.state()) {
            case ERROR -> new Leave();
            case OFFLINE ->
                leaders().findFirst().map(leader -> follow(self, leader)).orElseGet(() -> restart(self));
            case ONLINE, RECOVERING, UNREACHABLE -> isSuperseded(self) ? new Leave() : new Wait("");
        };
    }

    /** Of those with the latest term, the first that has all that the others have, or else that term's master. */
    Optional<Member> fullest() {
        long term = members.stream().mapToLong(Member::term).max().orElse(0);
        boolean allBlank = members.stream().allMatch(Member::blank);
        List<Member> latest = members.stream()
                .filter(member -> member.term() == term && member.blank() == allBlank)
                .toList();
        return Stream.concat(
                        latest.stream()
                                .filter(member -> latest.stream()
                                        .allMatch(other -> member.has().containsAll(other.has()))),
                        latest.stream().filter(Member::wasLastMaster))
                .findFirst();
    }

    /** Largest group first. */
    private Stream<Member> leaders() {
        return members.stream()
                .filter(Member::leads)
                .sorted(Comparator.comparingInt(
                                (Member leader) -> -leader.view().size())
                        .thenComparing(Member::groupName));
    }

    /** A group without a majority has sold nothing, so it gives way to a larger one, and to anyone who may have. */
    private boolean isSuperseded(Member self) {
        return !isMajority(self.view().size())
                && self.state() == Member.State.ONLINE
                && (leaders()
                                .findFirst()
                                .filter(leader -> !leader.groupName().equals(self.groupName()))
                                .isPresent()
                        || members.stream().anyMatch(other -> other.outranks(self)));
    }

    private Step follow(Member self, Member leader) {
        if (leader.view().contains(self.id())) {
            return new Wait("the group has not yet noticed that it was gone");
        } else if (self.outranks(leader) && !isMajority(leader.online())) {
            return new Wait("it may have orders that " + leader.address() + " lacks");
        }
        boolean canCatchUp = leader.has().containsAll(self.has())
                && self.has().containsAll(leader.purged())
                && (leader.blank() || !self.blank());
        return canCatchUp ? new Join(leader) : new Copy(leader);
    }

    private Step restart(Member self) {
        if (members.stream().anyMatch(member -> member.state() != Member.State.OFFLINE || member.busy())) {
            return new Wait("the other members are still changing");
        }
        Optional<Member> fullest = fullest();
        if (fullest.isEmpty()) {
            return new Wait("no member has all the others' transactions, so someone has written to a replica");
        } else if (!hasEveryOrder(fullest.get())) {
            return new Wait(
                    "a member that may have more orders does not answer, or has lost its data; if that is for good, run flashgate regroup");
        }
        return fullest.get().equals(self)
                ? new Found()
                : new Wait(fullest.get().address() + " is to restart the group");
    }

    /** A blank server cannot speak for the member that it replaces. */
    private boolean hasEveryOrder(Member fullest) {
        List<Member> witnesses = members.stream()
                .filter(member -> member.blank() == fullest.blank())
                .toList();
        return witnesses.size() == size
                || (isMajority(witnesses.size())
                        && witnesses.stream().anyMatch(member -> member.id().equals(fullest.lastMaster())));
    }
}
